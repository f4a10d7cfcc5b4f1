import type { Setting } from '../../query/plan/plan.ts'
import type { Control } from '../../schema/control.ts'
import type { Form } from '../../schema/page-schema.ts'
import type { Reading } from '../reading.ts'
import type { CheckedSetting, FillJob } from './job.ts'
import { labelOf, locate } from './locate.ts'
import { setterFor } from './setters.ts'

/** Whether an untouched form would show this too. */
function isPreset({ attributes }: Form, control: Control, setting: Setting): boolean {
  if ('checked' in setting) return setting.checked === Boolean(control.checked)
  if ('text' in setting) return setting.text === control.value
  const starts = attributes.find(({ controls }) => controls.includes(control.id))?.default ?? []
  return 'options' in setting && setting.options.every(({ text, value }) => !value || starts.includes(text))
}

/**
 * Tells for each setting whether the page shows it now, and touches nothing. Many result pages draw their form afresh,
 * so a control that is merely unset has lost its value only where the form shows another of ours.
 */
export function checkForm(reading: Reading, { form, settings }: Pick<FillJob, 'form' | 'settings'>): CheckedSetting[] {
  const { controls } = locate(reading, { form, settings, searching: false })
  const states = form.controls.flatMap((control) => {
    const [live, setting] = [controls.get(control.id), settings[control.id]]
    if (!setting) return []
    const state = live ? setterFor(() => live, setting, { patienceMs: 0, searching: false }).state() : 'unknown'
    return { control, state, isEchoed: state === 'held' && !isPreset(form, control, setting) }
  })
  const unset = states.some(({ isEchoed }) => isEchoed) ? 'lost' : 'unknown'
  return states.map(({ control, state }) => ({
    control: control.id,
    label: labelOf(control),
    name: controls.get(control.id)?.element.getAttribute('name'),
    verdict: state === 'unset' ? unset : state,
  }))
}
