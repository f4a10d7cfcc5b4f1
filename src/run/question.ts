import type { Expectation } from '../page/run/protocol.ts'
import { linkIn } from '../query/asked.ts'
import type { Setting, SitePlan } from '../query/plan/plan.ts'
import { type Trace, tracesOf } from '../query/traces.ts'
import type { Control } from '../schema/control.ts'
import type { Form } from '../schema/page-schema.ts'

/** One setting of a plan, with all that is needed to set it and to know it again. */
export interface Wish {
  control: Control
  setting: Setting
  /** That of its condition. */
  label: string
  traces: Trace[]
  /** The text of the option that it chooses. */
  option?: string
  /** The address of its option, if that is a link. */
  link?: string
  /** The words that it types, which rows tend to mention. A number or a date has none. */
  text?: string
}

export function wishesOf({ site, plan }: SitePlan): Wish[] {
  return site.schema.controls.flatMap((control) => {
    const setting = plan.settings[control.id]
    if (!setting) return []
    const condition = plan.conditions.find(({ controls }) => controls?.includes(control.id))
    const attribute = site.schema.attributes.find(({ controls }) => controls.includes(control.id))
    return {
      control,
      setting,
      label: condition?.label ?? control.label ?? control.type,
      traces: tracesOf(site, control, plan.settings),
      option: 'options' in setting ? setting.options[0]?.text : undefined,
      link: linkIn(control, setting),
      text: 'text' in setting && attribute?.type === 'text' ? setting.text : undefined,
    }
  })
}

export const settingsOf = (wishes: Wish[]) =>
  Object.fromEntries(wishes.map(({ control, setting }) => [control.id, setting]))

/** Options are read afresh in the page, and can be most of a schema's size. */
export const withoutOptions = (form: Form): Form => ({
  ...form,
  controls: form.controls.map(({ options: _, ...control }) => control),
  attributes: form.attributes.map(({ values: _, ...attribute }) => attribute),
})

export const expectationOf = (form: Form, wishes: Wish[], before: string[]): Expectation => ({
  before,
  texts: wishes.flatMap(({ text }) => text ?? []),
  traces: wishes.flatMap(({ traces }) => traces),
  asked: wishes.length ? { form, settings: settingsOf(wishes) } : undefined,
})
