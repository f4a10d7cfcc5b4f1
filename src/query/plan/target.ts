import type { Attribute, Member } from '../../schema/attribute.ts'
import type { Control } from '../../schema/control.ts'
import type { Form } from '../../schema/page-schema.ts'
import type { MemberDuty } from '../../schema/vocabulary.ts'
import { BOUND_OPERATORS } from './ends.ts'

export type ResolvedMember = Omit<Member, 'control'> & { control: Control }

/** The controls that hold one value between them: a box, a select, a radio set, or the pieces of a date. */
export type ValueControls = ResolvedMember[]

/** A site's attribute with its controls at hand. */
export interface ResolvedAttribute {
  attribute: Attribute
  parts: ResolvedMember[]
  language: string
}

/** A lone "Max price" is one value that is an upper limit. */
function withLoneEndAsValue(attribute: Attribute): Attribute {
  const [end, other] = (['min', 'max', 'value'] as const).filter((duty) =>
    attribute.members.some((it) => it.duty === duty),
  )
  if (other || (end !== 'min' && end !== 'max')) return attribute
  const members = attribute.members.map(
    (member): Member => (member.duty === end ? { ...member, duty: 'value' } : member),
  )
  return { ...attribute, members, operators: [BOUND_OPERATORS[end]] }
}

export function targetsOf(form: Form, language = ''): ResolvedAttribute[] {
  const controls = new Map(form.controls.map((control) => [control.id, control]))
  return form.attributes.map(withLoneEndAsValue).map((attribute) => ({
    attribute,
    language,
    parts: attribute.members.flatMap((member) => {
      const control = controls.get(member.control)
      return control ? [{ ...member, control }] : []
    }),
  }))
}

export const slotOf = ({ parts }: ResolvedAttribute, duty: MemberDuty): ValueControls =>
  parts.filter((part) => part.duty === duty)

/** Where a single value goes. A match mode that is an attribute of its own has no other controls. */
export function valueSlotOf(target: ResolvedAttribute): ValueControls {
  const holdsValues = target.parts.some(({ duty }) => duty === 'value' || duty === 'min' || duty === 'max')
  return holdsValues ? slotOf(target, 'value') : target.parts.filter(({ duty }) => duty !== 'carrier')
}

const isRadio = ({ type }: Control): boolean => type === 'radio'
export const isCheckbox = ({ type }: Control): boolean => type === 'checkbox' || type === 'switch'
export const isToggle = (control: Control): boolean => isRadio(control) || isCheckbox(control)

const NO_BOXES = [
  'select',
  'listbox',
  'radiogroup',
  'radio',
  'checkbox',
  'switch',
  'hidden',
  'password',
  'file',
  'button',
]

export const isBox = (control: Control): boolean =>
  !NO_BOXES.includes(control.type) && !control.options && !(control.type === 'combobox' && control.incomplete)

export const boxOf = (slot: ValueControls): Control | undefined => slot.find(({ control }) => isBox(control))?.control

/** A box that takes any text, where a browser would empty a number or date box. */
export const isFreeBox = (control: Control): boolean =>
  isBox(control) && !/^(number|range|slider|spinbutton|date|datetime-local|month|week|time)$/.test(control.type)
