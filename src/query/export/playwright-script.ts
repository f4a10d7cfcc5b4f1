import type { Control } from '../../schema/control.ts'
import type { Setting, SitePlan } from '../plan/plan.ts'
import { reasonText } from '../plan/reasons.ts'
import { isBox, targetsOf } from '../plan/target.ts'
import { inertJson } from './inert-json.ts'
import { OBSTACLE_TEXTS, obstacleTo } from './obstacles.ts'
import { SCRIPT_HEAD, SCRIPT_TAIL } from './playwright-runner.ts'

const placeOf = (control: Control | undefined) => control && { selector: control.selector, path: control.path }

function stepValue(setting: Setting | undefined): string | boolean | string[] | null {
  if (!setting) return null
  if ('text' in setting) return setting.text
  if ('checked' in setting) return setting.checked
  return 'options' in setting ? setting.options.map(({ text }) => text) : setting.awaited.map(([text = '']) => text)
}

function siteLines({ site, plan }: SitePlan): string[] {
  const { url, schema } = site
  const obstacle = obstacleTo('playwright', site)
  if (obstacle) return [`url: ${inertJson(url)},`, `leftOut: ${inertJson(OBSTACLE_TEXTS[obstacle].en)},`]
  // Each control that a person sets, with the hidden field that a script fills from it.
  const served = new Map(
    targetsOf(schema).flatMap(({ parts }) => {
      const carrier = parts.find(({ duty }) => duty === 'carrier')?.control
      return parts.filter(({ duty }) => duty !== 'carrier').map(({ control }) => [control, carrier] as const)
    }),
  )
  const controls = schema.controls.filter((control) => served.has(control))
  const settings = new Map(Object.entries(plan.settings))
  const steps = controls.map((control) => {
    const { id, label, type, widget } = control
    return {
      label,
      value: stepValue(settings.get(id)),
      type,
      ...placeOf(control),
      widget,
      carrier: placeOf(served.get(control)),
    }
  })
  const { submitter, neutral } = schema.submission
  const button = schema.controls.find(({ id }) => id === submitter)
  const boxes = controls.filter(isBox)
  const enter = button ? undefined : (boxes.find(({ id }) => settings.has(id)) ?? boxes[0])
  const notExact = plan.conditions
    .filter(({ outcome }) => outcome !== 'exact')
    .map(
      ({ label, outcome, reasons }) =>
        `${label} is ${outcome}: ${reasons.map((it) => reasonText(it, 'en')).join('. ')}`,
    )
  const ending = Object.entries({
    button: button && { label: button.label, ...placeOf(button) },
    enter: placeOf(enter),
    neutral,
    notExact,
  }).filter(([, value]) => value)
  return [
    `url: ${inertJson(url)},`,
    'steps: [',
    ...steps.map((step) => `  ${inertJson(step)},`),
    '],',
    ...ending.map(([key, value]) => `${key}: ${inertJson(value)},`),
  ]
}

/** A Node module that stands alone: it opens each site, fills its form and presses its button. */
export function playwrightScript(plans: SitePlan[]): string {
  const sites = plans.flatMap((planned) => ['  {', ...siteLines(planned).map((line) => `    ${line}`), '  },'])
  return `${SCRIPT_HEAD}[\n${sites.join('\n')}\n]${SCRIPT_TAIL}`
}
