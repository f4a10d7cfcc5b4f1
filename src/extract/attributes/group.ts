import type { Phrase } from '../../language/cues/phrase.ts'
import type { Attribute } from '../../schema/attribute.ts'
import type { MemberDuty, ValuePiece } from '../../schema/vocabulary.ts'
import type { Rect } from '../geometry.ts'
import type { Label } from '../labels/target.ts'
import type { Field, Text } from '../layout/scene.ts'

/** A control in an attribute. */
export interface GroupMember {
  field: Field
  /** The text that belongs to it alone. */
  label?: Label
  duty: MemberDuty
  piece?: ValuePiece
}

/** Controls on their way to becoming an attribute. */
export interface Group {
  parts: GroupMember[]
  label?: Label
  rect: Rect
  /** A box to type in, a list to choose from, a set of radios or checkboxes, or a lone checkbox. */
  shape: 'box' | 'list' | 'set' | 'toggle'
  /** The first of the texts that it offers, prompts left out. */
  offers: Phrase[]
  relations: NonNullable<Attribute['relations']>
  /** Why its controls are one attribute. */
  grouping?: Attribute['grouping']
  /** The caption that it shares with its neighbours. */
  under?: string
}

export const OFFERS_READ = 9

export const firstField = (group: Group): Field => (group.parts[0] as GroupMember).field
export const lastField = (group: Group): Field => (group.parts.at(-1) as GroupMember).field
export const valueParts = ({ parts }: Group): GroupMember[] =>
  parts.length === 1 ? parts : parts.filter(({ duty }) => duty === 'value' || duty === 'min' || duty === 'max')
/** The control that takes the value, as against those that serve it. */
export const mainField = (group: Group): Field => valueParts(group)[0]?.field ?? firstField(group)
export const hasDuty = ({ parts }: Group, duty: MemberDuty): boolean => parts.some((part) => part.duty === duty)
export const isRange = (group: Group): boolean => hasDuty(group, 'min') && hasDuty(group, 'max')
export const isChoices = ({ shape }: Group): boolean => shape === 'set' || shape === 'toggle'

/** A box that takes no input and shows only a dash: libraries draw the middle of a range so. */
export const isDash = ({ control }: Field): boolean =>
  (control.disabled || control.readonly) && /^([-–—~～]|to|至|到)$/.test(control.placeholder.trim())

/** Passwords are listed as controls, but are nothing that a site can be asked. */
export const isAttribute = (group: Group): boolean => firstField(group).control.type !== 'password'

export function takenTexts(groups: Group[]): Set<Text> {
  const taken = new Set<Text>()
  for (const { label, parts } of groups) {
    if (label?.text) taken.add(label.text)
    for (const part of parts) if (part.label?.text) taken.add(part.label.text)
  }
  return taken
}
