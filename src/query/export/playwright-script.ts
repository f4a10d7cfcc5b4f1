import type { Control } from '../../schema/control.ts'
import { askedIn, senderAmong, strayIn } from '../asked.ts'
import type { Setting, SitePlan } from '../plan/plan.ts'
import { reasonText } from '../plan/reasons.ts'
import { isBox, targetsOf } from '../plan/target.ts'
import { requestOf } from '../request/request-of.ts'
import { inertJson } from './inert-json.ts'
import { obstacleTo } from './obstacles.ts'
import { SCRIPT_HEAD, SCRIPT_TAIL } from './playwright-runner.ts'

const placeOf = (control: Control | undefined) => control && { selector: control.selector, path: control.path }

function stepValue(setting: Setting | undefined): string | boolean | string[] | null {
  if (!setting) return null
  if ('text' in setting) return setting.text
  if ('checked' in setting) return setting.checked
  return 'options' in setting ? setting.options.map(({ text }) => text) : setting.awaited.map(([text = '']) => text)
}

function siteLines({ site, plan }: SitePlan): string[] {
  const obstacle = obstacleTo('playwright', site, plan)
  if (obstacle) return [`url: ${inertJson(site.url)},`, `leftOut: ${inertJson(obstacle.en)},`]
  const asked = askedIn(site.schema, plan.settings)
  // What no one button sends is opened by its address.
  const address = strayIn(asked, plan.settings) && requestOf(site.schema, plan.settings)?.url
  const forms = address ? [] : asked.forms
  // Each control that a person sets, with the hidden field that a script fills from it.
  const served = new Map(
    forms
      .flatMap((form) => targetsOf(form))
      .flatMap(({ parts }) => {
        const carrier = parts.find(({ duty }) => duty === 'carrier')?.control
        return parts.filter(({ duty }) => duty !== 'carrier').map(({ control }) => [control, carrier] as const)
      }),
  )
  const controls = site.schema.controls.filter(
    (control) => served.has(control) && (control.id in plan.settings || !control.options?.some(({ url }) => url)),
  )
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
  const { submitter, neutral } = senderAmong(forms)?.submission ?? {}
  const button = site.schema.controls.find(({ id }) => id === submitter)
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
    `url: ${inertJson(address ?? site.url)},`,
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
