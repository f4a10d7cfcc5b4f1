import type { Attribute, Member } from '../../schema/attribute.ts'
import type { Control } from '../../schema/control.ts'
import type { ValueType } from '../../schema/vocabulary.ts'
import { type ControlsByPosition, choicesOf, rangeOf } from '../attributes/choices.ts'
import type { Description } from '../attributes/describe.ts'
import { firstField, type Group, type GroupMember, hasDuty, mainField, valueParts } from '../attributes/group.ts'
import { operatorOf } from '../attributes/modes.ts'
import { operatorsOf } from '../attributes/operators.ts'
import type { Scene } from '../layout/scene.ts'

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

export function writeAttribute(
  group: Group,
  label: string | null,
  { role, type, ...remarks }: Description,
  controls: ControlsByPosition,
  scene: Scene,
): Attribute {
  const members = membersOf(group, controls, type, scene)
  const { block, row, column } = controls.get(firstField(group).position) as Control
  const { control } = mainField(group)
  const attribute: Attribute = {
    label,
    concept: null,
    controls: members.map(({ control }) => control),
    members,
    role,
    type,
    operators: operatorsOf(members, type, control.multiple || (group.shape === 'set' && control.type === 'checkbox')),
    position: { block, row, column },
  }
  if (group.grouping) attribute.grouping = group.grouping
  if (group.under) attribute.group = group.under
  addChoices(attribute, group, controls, scene)
  return Object.assign(attribute, remarks)
}
