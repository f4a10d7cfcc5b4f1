import { dequal } from 'dequal/lite'
import type { Setting } from '../../query/plan/plan.ts'
import { matches } from '../capture/dom.ts'
import { toggle } from '../look-inside/disclose.ts'
import { foldedPanels } from '../look-inside/disclosures.ts'
import type { Reading } from '../reading.ts'
import { addFilters, filterMenusIn } from './add-filter.ts'
import { blur } from './gestures.ts'
import { holdPage } from './hold-page.ts'
import type { FillJob, FillProblem } from './job.ts'
import { type LiveControl, type Located, labelOf, locate } from './locate.ts'
import { isSafe, isSearch, obstaclesToPress, press } from './press.ts'
import type { Live, Reversal, Setter } from './setter.ts'
import { setterFor } from './setters.ts'
import { eventually, finishTransitions, redrawn } from './waiting.ts'

export interface Filling {
  /** Empty when every value was read back from the page and, for a search, the button can be pressed. */
  problems: FillProblem[]
  /** Present when the search can be started. */
  press?(): void
}

interface Step {
  label: string
  live: Live
  setting: Setting
  setter: Setter
}

const REREAD_MS = 250

/** What the fillings of this page have set so far, each with the way back. */
let filled: (Step & { reversal: Reversal })[] = []

const holds = (setter: Reversal): boolean => setter.state() === 'held'

/** A form may have been read with filters that its page draws only on request. */
async function addMissingFilters(read: () => Reading, job: FillJob): Promise<void> {
  if (!filterMenusIn(document).length) return
  const { controls: found } = locate(read(), job)
  const isMissing = (id: string) => id in job.settings && !found.has(id)
  await addFilters(
    document,
    job.form.attributes.flatMap(({ label, controls }) => (label && controls.some(isMissing) ? label : [])),
  )
}

/** Waits for a form that a script has yet to draw, and unfolds the panels in which a missing control may be. */
async function waitForForm(read: () => Reading, job: FillJob): Promise<Located> {
  const unfolded = new Set<Element>()
  let located: Located | undefined
  await eventually(
    () => {
      if (unfolded.size) finishTransitions(document)
      const reading = read()
      located = locate(reading, job)
      const isFolded = located.changes.some(({ code }) => code === 'control-gone')
      const face = isFolded && foldedPanels(document, reading).find((it) => !unfolded.has(it))
      if (face) toggle(face)
      if (face) unfolded.add(face)
      return located.changes.every(({ code }) => code === 'frame-unread')
    },
    job.patienceMs,
    REREAD_MS,
  )
  return located as Located
}

function stepsOf(located: Located, relocate: () => Located, job: FillJob): Step[] {
  return job.form.controls.flatMap((control) => {
    const [first, setting] = [located.controls.get(control.id), job.settings[control.id]]
    if (!first || !setting) return []
    let current = first
    const live = (): LiveControl => {
      if (!current.element.isConnected) current = relocate().controls.get(control.id) ?? current
      return current
    }
    return [{ label: labelOf(control), live, setting, setter: setterFor(live, setting, job) }]
  })
}

/** Takes back what an earlier filling set and this one does not, unless the person has changed it since. */
async function takeBack(steps: Step[]): Promise<FillProblem[]> {
  const problems: FillProblem[] = []
  const kept: typeof filled = []
  for (const earlier of filled.toReversed()) {
    const { live, setting, setter, reversal, label } = earlier
    if (!holds(setter)) continue
    const next = steps.find((step) => step.live().element === live().element)
    if (!dequal(next?.setting, setting)) {
      await reversal.set(false)
      blur()
      await redrawn()
      if (holds(reversal)) continue
      if (!next) problems.push({ code: 'not-cleared', label })
    }
    kept.unshift({ ...earlier, ...next })
  }
  const fresh = steps.filter((step) => !holds(step.setter) && !kept.some(({ setter }) => setter === step.setter))
  filled = [...kept, ...fresh.map((step) => ({ ...step, reversal: step.setter.reversal() }))]
  return problems
}

/** Sets what does not hold yet, in the form's order, so that a list is chosen before the one that depends on it. */
async function setAll(steps: Step[], isSecondTry: boolean, patienceMs: number): Promise<FillProblem[]> {
  const problems: FillProblem[] = []
  for (const { label, live, setter } of steps) {
    if (holds(setter)) continue
    const isEnabled = () => !matches(live().element, ':disabled,[aria-disabled=true]')
    if (!setter.keepsFocus || !isEnabled()) blur()
    const canSet = await eventually(isEnabled, patienceMs)
    const problem = canSet ? await setter.set(isSecondTry) : { code: 'disabled' as const }
    if (problem) problems.push({ ...problem, label })
    await redrawn()
  }
  blur()
  await redrawn()
  return problems
}

async function setAndReadBack(steps: Step[], { patienceMs, searching }: FillJob): Promise<FillProblem[]> {
  const left = searching ? [] : await takeBack(steps)
  const lost = () => steps.filter(({ setter }) => !holds(setter))
  const problems = await setAll(steps, false, patienceMs)
  // A change to one control may have reset another.
  if (!problems.length && lost().length) problems.push(...(await setAll(steps, true, patienceMs)))
  return [...(problems.length ? problems : lost().map(({ label }) => ({ code: 'not-kept' as const, label }))), ...left]
}

/** Finds the saved form in the page as it is now, and fills it. Nothing is typed into a form that has changed. */
export async function fillForm(read: () => Reading, job: FillJob): Promise<Filling> {
  await addMissingFilters(read, job)
  const located = await waitForForm(read, job)
  if (located.changes.length) return { problems: located.changes }

  const relocate = () => locate(read(), job)
  const maySubmit = job.searching && isSearch(job.form) && isSearch(located.form)
  const touched = [...located.controls.values(), ...filled.map(({ live }) => live())]
  const release = holdPage(maySubmit && isSafe(located) ? [] : touched.map(({ element }) => element))
  const problems = await setAndReadBack(stepsOf(located, relocate, job), job).finally(release)
  if (problems.length || !job.searching) return { problems }
  if (!maySubmit) return { problems: [{ code: 'no-search' }] }

  // Filling may have changed what the buttons say, or which there are.
  const now = relocate()
  const ready = now.controls.size ? now : { ...now, controls: located.controls }
  const obstacles = obstaclesToPress(ready)
  return obstacles.length ? { problems: obstacles } : { problems: [], press: () => press(ready) }
}
