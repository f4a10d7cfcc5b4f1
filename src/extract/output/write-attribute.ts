import { isExample } from '../../language/cues/prompts.ts'
import type { Attribute, Member } from '../../schema/attribute.ts'
import type { Control } from '../../schema/control.ts'
import type { ValueType } from '../../schema/vocabulary.ts'
import {
  firstField,
  type Group,
  type GroupMember,
  hasDuty,
  isRange,
  mainField,
  valueParts,
} from '../attributes/group.ts'
import { operatorOf } from '../attributes/modes.ts'
import { roleOf } from '../attributes/role.ts'
import { valueTypeOf } from '../attributes/value-type.ts'
import type { Scene, Text } from '../layout/scene.ts'
import { type ControlsByPosition, choicesOf, rangeOf } from './choices.ts'
import { loneEndIn, operatorsOf } from './operators.ts'
import { dateFormatOf, hintOf, remarksOn, unitOf, wordsAround } from './remarks.ts'

function membersOf({ parts }: Group, controls: ControlsByPosition, type: ValueType, { page }: Scene): Member[] {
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

function markLoneEnd(group: Group, type: ValueType): void {
  const end = loneEndIn(group.label?.phrase, type)
  if (end && !isRange(group) && !hasDuty(group, 'operator')) for (const part of valueParts(group)) part.duty = end
}

function addChoices(attribute: Attribute, group: Group, controls: ControlsByPosition, { page }: Scene): void {
  const { type, members } = attribute
  const parts = valueParts(group)
  const split = parts.length > 1 && members.some(({ piece }) => piece)
  // A radio or a checkbox offers only a text of its own.
  const offering = ({ field, label }: GroupMember) =>
    label || field.control.options ? (controls.get(field.position) as Control) : []
  const { all, chosen } = choicesOf(split || type === 'boolean' ? [] : parts.flatMap(offering), page)
  if (all.length) attribute.values = all
  if (hasDuty(group, 'field'))
    attribute.fields = choicesOf(group.parts.filter(({ duty }) => duty === 'field').flatMap(offering), page).all
  const range = rangeOf(parts[0]?.field.control.range, parts.at(-1)?.field.control.range, all, type)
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
  controls: ControlsByPosition,
  scene: Scene,
  taken: ReadonlySet<Text>,
): Attribute {
  const type = valueTypeOf(group, scene)
  markLoneEnd(group, type)
  const members = membersOf(group, controls, type, scene)
  const { block, row, column } = controls.get(firstField(group).position) as Control
  const { control } = mainField(group)
  const attribute: Attribute = {
    label,
    concept: null,
    controls: members.map(({ control }) => control),
    members,
    role: roleOf(group, scene),
    type,
    operators: operatorsOf(members, type, control.multiple || (group.shape === 'set' && control.type === 'checkbox')),
    position: { block, row, column },
  }
  if (group.grouping) attribute.grouping = group.grouping
  if (group.under) attribute.group = group.under
  addChoices(attribute, group, controls, scene)
  addRemarks(attribute, group, scene, taken)
  return attribute
}
