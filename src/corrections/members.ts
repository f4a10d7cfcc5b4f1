import { OFFERS_READ } from '../extract/attributes/group.ts'
import { isTimePiece } from '../extract/attributes/pieces.ts'
import { Phrase } from '../language/cues/phrase.ts'
import type { Attribute, Member } from '../schema/attribute.ts'
import type { Control } from '../schema/control.ts'
import { isNumeric } from '../schema/control-types.ts'
import type { MemberDuty, ValueType } from '../schema/vocabulary.ts'
import { type ControlsById, kindOf } from './targets.ts'

const ORDERED: ValueType[] = ['number', 'money', 'date', 'time']

export const isOrdered = (type: ValueType): boolean => ORDERED.includes(type)

export const holdsValue = ({ duty }: Member): boolean => duty === 'value' || duty === 'min' || duty === 'max'

export const hasDuty = (members: Member[], duty: MemberDuty): boolean => members.some((member) => member.duty === duty)

export const isRange = (members: Member[]): boolean => hasDuty(members, 'min') && hasDuty(members, 'max')

export const controlsOf = (members: Member[], controls: ControlsById): Control[] =>
  members.flatMap(({ control }) => controls.get(control) ?? [])

/** The controls that take the value, as against those that serve them. */
export const holdersOf = (members: Member[], controls: ControlsById): Control[] =>
  controlsOf(members.filter(holdsValue), controls)

export const withDuty = (members: Member[], duty: MemberDuty): Member[] =>
  members.map((member) => (holdsValue(member) ? { ...member, duty } : member))

export const offersOf = (control: Control): Phrase[] =>
  (control.options?.filter(({ prompt }) => !prompt) ?? (kindOf(control) === 'toggle' ? [{ text: control.label }] : []))
    .slice(0, OFFERS_READ)
    .map(({ text }) => new Phrase(text ?? ''))

/** The types that an attribute's controls can be asked as, the plainest first. */
export function typesFor({ members }: Pick<Attribute, 'members'>, controls: ControlsById): ValueType[] {
  const holders = holdersOf(members, controls)
  const [first] = holders
  const pieces = members.flatMap(({ piece }) => piece ?? [])
  if (!first) return ['enum']
  if (holders.some(({ type }) => /^(date|datetime-local|month|week)$/.test(type))) return ['date']
  if (holders.every(({ type }) => type === 'time')) return ['time']
  if (pieces.some((piece) => piece.endsWith('-name'))) return ['text']
  if (pieces.length > 1) return [pieces.every(isTimePiece) ? 'time' : 'date']
  if (holders.some(({ type }) => isNumeric(type))) return ['number', 'money']
  if (isRange(members)) return ORDERED
  if (holders.some((control) => kindOf(control) === 'box')) return ['text', ...ORDERED]
  if (holders.length === 1 && kindOf(first) === 'toggle') return ['boolean']
  const answers = holders.flatMap(offersOf).length
  return ['enum', ...ORDERED, ...(answers === 2 && first.type !== 'checkbox' ? (['boolean'] as const) : [])]
}

/** Whether it has one value on a scale, which may be exact or a limit. */
export const mayBeLimit = ({ members, type }: Pick<Attribute, 'members' | 'type'>): boolean =>
  isOrdered(type) && !isRange(members) && !hasDuty(members, 'operator')
