import { isExample } from '../../language/cues/prompts.ts'
import type { Attribute, Member } from '../../schema/attribute.ts'
import type { Control } from '../../schema/control.ts'
import type { Operator, ValueType } from '../../schema/vocabulary.ts'
import { firstField, type Group, hasDuty, isRange, mainField, type Part, valueParts } from '../attributes/group.ts'
import { operatorOf } from '../attributes/modes.ts'
import { endIn } from '../attributes/ranges.ts'
import { roleOf } from '../attributes/role.ts'
import { valueTypeOf } from '../attributes/value-type.ts'
import { wordingOf } from '../labels/wording.ts'
import type { Field, Scene, Text } from '../layout/scene.ts'
import { dateFormatOf, hintOf, remarksOn, unitOf, wordsAround } from './remarks.ts'
import { withDefined } from './with-defined.ts'

export type ControlOf = (field: Field) => Control

function memberOf({ field, duty, piece }: Part, controlOf: ControlOf, type: ValueType, { page }: Scene): Member {
  const control = controlOf(field)
  const member: Member = { control: control.id, duty }
  if (piece && (type === 'date' || type === 'time' || piece.endsWith('-name'))) member.piece = piece
  if (duty === 'operator')
    member.operators = (control.options?.map(({ text }) => text) ?? [control.label ?? '']).map((text) =>
      operatorOf(page.phrase(text)),
    )
  return member
}

function operatorsOf(group: Group, members: Member[], type: ValueType): Operator[] {
  if (isRange(group)) return ['between', 'at-least', 'at-most']
  if (hasDuty(group, 'min')) return ['at-least']
  if (hasDuty(group, 'max')) return ['at-most']
  const { control } = mainField(group)
  const several = control.multiple || (group.shape === 'set' && control.type === 'checkbox')
  const plain: Operator = type === 'text' ? 'contains' : several ? 'one-of' : 'equals'
  const offered = members.flatMap(({ operators }) => operators ?? [])
  const named = offered.filter((operator) => operator !== null)
  // An unticked checkbox, or an option that we cannot name, leaves the plain way.
  return [...new Set(named.length < offered.length || named.length < 2 ? [plain, ...named] : named)]
}

/** The texts that these parts offer, and those chosen at the start. */
function choicesOf(parts: Part[], controlOf: ControlOf, { page }: Scene): { all: string[]; chosen: string[] } {
  const all: string[] = []
  const chosen: string[] = []
  for (const { field, label } of parts) {
    const { options, checked, type } = controlOf(field)
    for (const option of options ?? []) {
      if (option.prompt) continue
      all.push(option.text)
      if (option.selected) chosen.push(option.text)
    }
    const text = label && (type === 'radio' || type === 'checkbox') ? wordingOf(label) : ''
    if (!text || page.phrase(text).is('any')) continue
    all.push(text)
    if (checked) chosen.push(text)
  }
  return { all: parts.length > 1 ? [...new Set(all)] : all, chosen }
}

function rangeOf(parts: Part[], values: string[], type: ValueType): Attribute['range'] {
  const [low, high] = [parts[0]?.field.control.range, parts.at(-1)?.field.control.range]
  if (low || high) return { ...low, ...(high?.max !== undefined && { max: high.max }) }
  if ((type !== 'number' && type !== 'money') || values.length === 0 || values.length > 1000) return undefined
  const numbers = values.map((text) => Number(/^\D{0,3}(\d+(?:,\d{3})*)$/.exec(text)?.[1]?.replaceAll(',', '')))
  return numbers.some(Number.isNaN) ? undefined : { min: Math.min(...numbers), max: Math.max(...numbers) }
}

/** "Max price" on its own is one end of a range. */
function markLoneEnd(group: Group, type: ValueType): void {
  const phrase = group.label?.phrase
  if (
    !phrase ||
    phrase.has('journey') ||
    isRange(group) ||
    hasDuty(group, 'operator') ||
    (type !== 'money' && type !== 'number' && type !== 'date')
  )
    return
  const end = endIn(phrase)
  const bare = phrase.without('min', 'max', 'date').length === 0
  if (end && !(type === 'date' && bare)) for (const part of valueParts(group)) part.duty = end
}

export function writeAttribute(group: Group, controlOf: ControlOf, scene: Scene, taken: ReadonlySet<Text>): Attribute {
  const type = valueTypeOf(group, scene)
  markLoneEnd(group, type)
  const members = group.parts.map((part) => memberOf(part, controlOf, type, scene))
  const { block, row, column } = controlOf(firstField(group))
  const attribute: Attribute = {
    label: group.label ? wordingOf(group.label) : null,
    concept: null,
    controls: members.map(({ control }) => control),
    members,
    role: roleOf(group, scene),
    type,
    operators: operatorsOf(group, members, type),
    position: { block, row, column },
  }
  const parts = valueParts(group)
  const split = members.some(({ piece }) => piece) && parts.length > 1
  const { all, chosen } = split || type === 'boolean' ? { all: [], chosen: [] } : choicesOf(parts, controlOf, scene)
  const remarks = remarksOn(group, scene, taken)
  const words = wordsAround(group, remarks)
  const hint = hintOf(group, remarks, scene)
  const fields = choicesOf(
    group.parts.filter(({ duty }) => duty === 'field'),
    controlOf,
    scene,
  ).all
  const relations =
    hint && isExample(scene.page.phrase(hint)) ? [...group.relations, 'instance-of' as const] : group.relations
  const starred = /^[*＊]|[*＊][\s:：]*$/.test(group.label?.text?.source.text ?? '')
  const details: Partial<Attribute> = {
    unit: unitOf(type, words, scene.page.snapshot.language),
    values: all.length ? all : undefined,
    fields: fields.length ? fields : undefined,
    range: rangeOf(parts, all, type),
    default: type === 'boolean' && parts[0]?.field.control.checked ? ['true'] : chosen.length ? chosen : undefined,
    required: starred || parts.some(({ field }) => field.control.required) || undefined,
    incomplete: parts.some(({ field }) => controlOf(field).incomplete) || undefined,
    hint,
    dateFormat: type === 'date' ? dateFormatOf(group, words) : undefined,
    group: group.under,
    relations: relations.length ? relations : undefined,
  }
  return withDefined(attribute, details)
}
