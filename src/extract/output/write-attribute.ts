import { isExample } from '../../language/cues/prompts.ts'
import type { Attribute, Member } from '../../schema/attribute.ts'
import type { Control } from '../../schema/control.ts'
import type { Operator, ValueType } from '../../schema/vocabulary.ts'
import { endIn } from '../attributes/clues.ts'
import { firstField, type Group, hasDuty, isRange, mainField, valueParts } from '../attributes/group.ts'
import { operatorOf } from '../attributes/modes.ts'
import { roleOf } from '../attributes/role.ts'
import { valueTypeOf } from '../attributes/value-type.ts'
import type { Scene, Text } from '../layout/scene.ts'
import { type Controls, choicesOf, rangeOf } from './choices.ts'
import { dateFormatOf, hintOf, remarksOn, unitOf, wordsAround } from './remarks.ts'

function membersOf({ parts }: Group, controls: Controls, type: ValueType, { page }: Scene): Member[] {
  const members: Member[] = []
  parts.forEach(({ field, duty, piece }) => {
    const { id, options, label } = controls.get(field.position) as Control
    const member: Member = { control: id, duty }
    if (piece && (type === 'date' || type === 'time' || piece.endsWith('-name'))) member.piece = piece
    if (duty === 'operator')
      member.operators = (options ?? [{ text: label ?? '' }]).map(({ text }) => operatorOf(page.phrase(text)))
    members.push(member)
    const { carrier } = field.control
    if (carrier !== undefined) members.push({ control: (controls.get(carrier) as Control).id, duty: 'carrier' })
  })
  return members
}

function operatorsOf(group: Group, members: Member[], type: ValueType): Operator[] {
  if (isRange(group)) return ['between', 'at-least', 'at-most']
  if (hasDuty(group, 'min')) return ['at-least']
  if (hasDuty(group, 'max')) return ['at-most']
  const { control } = mainField(group)
  const several = control.multiple || (group.shape === 'set' && control.type === 'checkbox')
  const plain: Operator = type === 'text' ? 'contains' : several ? 'one-of' : 'equals'
  if (members.length === 1) return [plain]
  const offered = members.flatMap(({ operators }) => operators ?? [])
  const named = offered.filter((operator) => operator !== null)
  // An unticked checkbox, or an option that we cannot name, leaves the plain way.
  return [...new Set(named.length < offered.length || named.length < 2 ? [plain, ...named] : named)]
}

/** "Max price" on its own is one end of a range. */
function markLoneEnd(group: Group, type: ValueType): void {
  const phrase = group.label?.phrase
  if (
    !phrase?.hasCues ||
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

function addChoices(attribute: Attribute, group: Group, controls: Controls, { page }: Scene): void {
  const { type, members } = attribute
  const parts = valueParts(group)
  const split = parts.length > 1 && members.some(({ piece }) => piece)
  const { all, chosen } = choicesOf(split || type === 'boolean' ? [] : parts, controls, page)
  if (all.length) attribute.values = all
  if (hasDuty(group, 'field'))
    attribute.fields = choicesOf(
      group.parts.filter(({ duty }) => duty === 'field'),
      controls,
      page,
    ).all
  const range = rangeOf(parts, all, type)
  if (range) attribute.range = range
  if (chosen.length) attribute.default = chosen
  if (type === 'boolean' && mainField(group).control.checked) attribute.default = ['true']
  const starred = /^[*＊]|[*＊][\s:：]*$/.test(group.label?.text?.source.text ?? '')
  if (starred || parts.some(({ field }) => field.control.required)) attribute.required = true
  if (parts.some(({ field }) => controls.get(field.position)?.incomplete)) attribute.incomplete = true
}

function addRemarks(attribute: Attribute, group: Group, scene: Scene, taken: ReadonlySet<Text>): void {
  const { type } = attribute
  const remarks = remarksOn(group, scene, taken)
  const unit = unitOf(type, group, remarks, scene.page.snapshot.language)
  if (unit) attribute.unit = unit
  const dateFormat = type === 'date' && dateFormatOf(group, wordsAround(group, remarks))
  if (dateFormat) attribute.dateFormat = dateFormat
  const hint = hintOf(group, remarks, scene)
  if (hint) attribute.hint = hint
  const relations = hint && isExample(scene.page.phrase(hint)) ? group.relations.concat('instance-of') : group.relations
  if (relations.length) attribute.relations = relations
}

export function writeAttribute(
  group: Group,
  label: string | null,
  controls: Controls,
  scene: Scene,
  taken: ReadonlySet<Text>,
): Attribute {
  const type = valueTypeOf(group, scene)
  markLoneEnd(group, type)
  const members = membersOf(group, controls, type, scene)
  const { block, row, column } = controls.get(firstField(group).position) as Control
  const attribute: Attribute = {
    label,
    concept: null,
    controls: members.map(({ control }) => control),
    members,
    role: roleOf(group, scene),
    type,
    operators: operatorsOf(group, members, type),
    position: { block, row, column },
  }
  if (group.grouping) attribute.grouping = group.grouping
  if (group.under) attribute.group = group.under
  addChoices(attribute, group, controls, scene)
  addRemarks(attribute, group, scene, taken)
  return attribute
}
