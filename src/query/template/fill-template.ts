import type { Control } from '../../schema/control.ts'
import type { Form } from '../../schema/page-schema.ts'
import { splitForm } from '../../schema/subforms.ts'
import type { RequestTemplate, TemplateParameter, ValueSource } from '../../schema/template.ts'
import type { Plan, Setting, Settings } from '../plan/plan.ts'
import { relativeDatesIn } from '../relative-dates.ts'
import type { FormRequest } from '../request/request-of.ts'
import { isWebAddress } from '../site-of.ts'
import { type Message, messageOf, type RequestSlot } from './message.ts'

const PLAIN = /^[\p{L}\p{N} ]*$/u

/** Whether a setting leaves its control as the page starts. */
export function changesNothing(control: Control, setting: Setting): boolean {
  if ('checked' in setting) return setting.checked === Boolean(control.checked)
  if ('text' in setting) return !control.token && setting.text === (control.value ?? '')
  if ('awaited' in setting) return false
  const starting = control.options?.filter(({ selected }) => selected) ?? []
  return `${starting.map(({ text }) => text)}` === `${setting.options.map(({ text }) => text)}`
}

/** The two spellings of a box's text or of one option. */
export function spellingsOf(setting: Setting): { text?: string; value?: string } {
  if ('text' in setting) return setting.lastDay ? {} : { text: setting.text, value: setting.day }
  return ('options' in setting && setting.options.length === 1 && setting.options[0]) || {}
}

/** Undefined if the source says nothing of this setting. */
function valuesFrom(source: ValueSource, setting: Setting | undefined): unknown[] | undefined {
  if (!setting) return undefined
  const spellings = spellingsOf(setting)
  if ('values' in source)
    return source.option === undefined || source.option === spellings.text ? source.values : undefined
  const spelling = spellings[source.sends]
  if (!spelling) return undefined
  const text = source.before + spelling + source.after
  return !source.number ? [text] : Number.isFinite(Number(text)) ? [Number(text)] : undefined
}

/** What the changed controls make of a parameter. Null if it needs one that was left alone. */
function valuesOf({ preset, separator, sources }: TemplateParameter, changes: Settings): unknown[] | null {
  const given = sources.map((source) => valuesFrom(source, changes[source.control])).filter((values) => !!values)
  if (given.length === 0) return preset
  return separator === undefined ? given.flat() : [given.flat().join(separator)]
}

function carries({ parameters, plain }: RequestTemplate, control: string, setting: Setting): boolean {
  if (plain && 'text' in setting && !PLAIN.test(setting.text)) return false
  const own = parameters.flatMap(({ sources }) => sources.filter((source) => source.control === control))
  const copies = own.filter((source) => 'sends' in source)
  const gives = (source: ValueSource) => valuesFrom(source, setting) !== undefined
  return copies.length ? copies.every(gives) : own.some(gives)
}

/** The request for these changes, or the id of the control that stands in its way. */
export function fillTemplate(template: RequestTemplate, changes: Settings): Message | string {
  const [stray] = Object.entries(changes).find(([control, setting]) => !carries(template, control, setting)) ?? []
  if (stray) return stray
  const slots: RequestSlot[] = []
  for (const parameter of template.parameters) {
    const values = valuesOf(parameter, changes)
    // A browser reads a step of dots as a move to another folder.
    if (!values || (parameter.in === 'path' && /^\.\.?$/.test(`${values}`))) return parameter.sources[0]?.control ?? ''
    slots.push({ ...parameter, values })
  }
  return messageOf(template, slots)
}

/** The request that a rehearsal showed a script to send, or the label of the field for which none is known. */
export function learnedRequest(
  form: Form,
  { replay, settings }: Pick<Plan, 'replay' | 'settings'>,
): FormRequest | string | undefined {
  const template = splitForm(form).find(({ submission }) => submission.template)?.submission.template
  if (replay !== 'browser' || !template || !isWebAddress(template.url)) return undefined
  const changes = form.controls.flatMap((control) => {
    const setting = settings[control.id]
    return setting && !changesNothing(control, setting) ? [[control.id, setting] as const] : []
  })
  const filled = relativeDatesIn(form, settings)[0]?.id ?? fillTemplate(template, Object.fromEntries(changes))
  if (typeof filled !== 'string') return { ...filled, tokens: [], answer: template.answer }
  return form.attributes.find(({ controls }) => controls.includes(filled))?.label ?? filled
}
