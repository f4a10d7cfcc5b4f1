import { matches } from '../capture/dom.ts'
import type { Reading } from '../reading.ts'
import { blur } from './gestures.ts'
import { holdPage } from './hold-page.ts'
import type { FillJob, FillProblem } from './job.ts'
import { type LiveControl, type Located, labelOf, locate } from './locate.ts'
import { isSafe, isSearch, obstaclesToPress, press } from './press.ts'
import { type Setter, setterFor } from './setters.ts'
import { eventually, pause } from './waiting.ts'

export interface Filling {
  /** Empty when every value was read back from the page and, for a search, the button can be pressed. */
  problems: FillProblem[]
  /** Present when the search can be started. */
  press?(): void
}

interface Step extends Setter {
  label: string
  isEnabled(): boolean
}

const REREAD_MS = 250
const SETTLE_MS = 200

async function waitForForm(read: () => Reading, job: FillJob): Promise<Located> {
  const whole = () => {
    const located = locate(read(), job)
    return located.changes.every(({ code }) => code === 'frame-unread') ? located : undefined
  }
  return (await eventually(whole, job.patienceMs, REREAD_MS)) ?? locate(read(), job)
}

function stepsOf(located: Located, relocate: () => Located, { form, settings, patienceMs }: FillJob): Step[] {
  return form.controls.flatMap((control) => {
    const [first, setting] = [located.controls.get(control.id), settings[control.id]]
    if (!first || !setting) return []
    let current = first
    const live = (): LiveControl => {
      if (!current.element.isConnected) current = relocate().controls.get(control.id) ?? current
      return current
    }
    const isEnabled = () => !matches(live().element, ':disabled,[aria-disabled=true]')
    return [{ ...setterFor(live, setting, patienceMs), label: labelOf(control), isEnabled }]
  })
}

/** Sets what does not hold yet, in the form's order, so that a list is chosen before the one that depends on it. */
async function setAll(steps: Step[], isSecondTry: boolean, patienceMs: number): Promise<FillProblem[]> {
  const problems: FillProblem[] = []
  for (const { label, holds, set, isEnabled, keepsFocus } of steps) {
    if (holds()) continue
    if (!keepsFocus || !isEnabled()) blur()
    const problem = (await eventually(isEnabled, patienceMs)) ? await set(isSecondTry) : { code: 'disabled' as const }
    if (problem) problems.push({ ...problem, label })
  }
  blur()
  await pause(SETTLE_MS)
  return problems
}

async function setAndReadBack(steps: Step[], patienceMs: number): Promise<FillProblem[]> {
  const lost = () => steps.filter((step) => !step.holds())
  const problems = await setAll(steps, false, patienceMs)
  // A change to one control may have reset another.
  if (!problems.length && lost().length) problems.push(...(await setAll(steps, true, patienceMs)))
  return problems.length ? problems : lost().map(({ label }) => ({ code: 'not-kept', label }))
}

/** Finds the saved form in the page as it is now, and fills it. A form that has changed is left untouched. */
export async function fillForm(read: () => Reading, job: FillJob): Promise<Filling> {
  const located = await waitForForm(read, job)
  if (located.changes.length) return { problems: located.changes }

  const relocate = () => locate(read(), job)
  const maySubmit = job.searching && isSearch(job.form) && isSearch(located.form)
  const release = holdPage(
    maySubmit && isSafe(located) ? [] : [...located.controls.values()].map(({ element }) => element),
  )
  const problems = await setAndReadBack(stepsOf(located, relocate, job), job.patienceMs).finally(release)
  if (problems.length || !job.searching) return { problems }
  if (!maySubmit) return { problems: [{ code: 'no-search' }] }

  // Filling may have changed what the buttons say, or which there are.
  const now = relocate()
  const ready = now.controls.size ? now : { ...now, controls: located.controls }
  const obstacles = obstaclesToPress(ready)
  return obstacles.length ? { problems: obstacles } : { problems: [], press: () => press(ready) }
}
