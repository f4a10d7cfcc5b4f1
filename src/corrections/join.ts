import { endIn } from '../extract/attributes/clues.ts'
import { OFFERED, operatorOf } from '../extract/attributes/modes.ts'
import { namedPiece, namePiece, overlap, pieceByOptions, pieceOfTwelve } from '../extract/attributes/pieces.ts'
import { capitalised, stemOf } from '../extract/labels/wording.ts'
import { Phrase } from '../language/cues/phrase.ts'
import { nameWords } from '../language/words.ts'
import type { Attribute, Member } from '../schema/attribute.ts'
import type { Control } from '../schema/control.ts'
import type { Form } from '../schema/page-schema.ts'
import { JOINS, type Join, type ValuePiece, type ValueType } from '../schema/vocabulary.ts'
import { hasDuty, holdersOf, holdsValue, isOrdered, isRange, offersOf, typesFor, withDuty } from './members.ts'
import { marked, rewriteAttribute } from './rewrite-attribute.ts'
import { type ControlsById, controlsById, kindOf } from './targets.ts'

interface Side extends Attribute {
  holders: Control[]
  phrase: Phrase
  kind: ReturnType<typeof kindOf> | undefined
  /** It has one value, in one box or list or in the pieces of a date. */
  isSlot: boolean
}

/** The members of both with their new duties, and what is not the first one's. */
type Joined = Pick<Attribute, 'members'> & Partial<Pick<Attribute, 'label' | 'type'>>

function sideOf(attribute: Attribute, controls: ControlsById): Side {
  const { members, label } = attribute
  const holders = holdersOf(members, controls)
  const kind = holders[0] && kindOf(holders[0])
  const isOne = holders.length === 1 || members.some(({ piece }) => piece)
  return {
    ...attribute,
    holders,
    kind,
    phrase: new Phrase(label ?? ''),
    isSlot: kind !== 'toggle' && isOne && !isRange(members),
  }
}

const withPiece = (members: Member[], piece: ValuePiece | undefined): Member[] =>
  members.map((member) => (holdsValue(member) ? { ...member, piece: member.piece ?? piece } : member))

function asRange(a: Side, b: Side): Joined | undefined {
  if (![a, b].every(({ isSlot, members }) => isSlot && !hasDuty(members, 'operator'))) return undefined
  const endOf = ({ members, phrase }: Side) =>
    (['min', 'max'] as const).find((end) => hasDuty(members, end)) ?? endIn(phrase)
  const rank = (side: Side) => (endOf(side) === 'min' ? -1 : Number(endOf(side) === 'max'))
  const [low, high] = rank(a) > rank(b) ? [b, a] : [a, b]
  const stem = [a, b].map(({ phrase }) => stemOf(phrase, 'min', 'max', 'between')).find(Boolean)
  return {
    members: [...withDuty(low.members, 'min'), ...withDuty(high.members, 'max')],
    label: stem ? capitalised(stem) : (a.group ?? a.label),
    type: [a.type, b.type].find(isOrdered),
  }
}

function asSet(a: Side, b: Side): Joined | undefined {
  const holders = [...a.holders, ...b.holders]
  // Radios of two names would both stay chosen.
  if (!holders.every((control) => kindOf(control) === 'toggle' && control.type !== 'radio')) return undefined
  const set = [a, b].find((side) => side.holders.length > 1)
  const label = set?.label ?? a.group ?? [a.label, b.label].filter(Boolean).join(' / ')
  return { members: withDuty([...a.members, ...b.members], 'value'), label: label || null, type: set?.type }
}

/** The pieces of a date or a time that a side holds. A whole date holds all but the time. */
function piecesOf({ members, holders: [control], phrase, type }: Side): ValuePiece[] {
  const known = members.flatMap(({ piece }) => piece ?? [])
  if (known.length || !control) return known
  if (type === 'time') return ['time']
  const named = [phrase, ...nameWords(control.name ?? '').map((word) => new Phrase(word))].map(namedPiece).find(Boolean)
  const piece = pieceByOptions({ offers: offersOf(control) }, control.options) ?? named
  return piece ? [piece] : type === 'date' ? ['day-month', 'year'] : []
}

function asDate(a: Side, b: Side): Joined | undefined {
  if (!a.isSlot || !b.isSlot) return undefined
  const known = [a, b].map(piecesOf) as [ValuePiece[], ValuePiece[]]
  const [first, second] = [a, b].map((side, at) => {
    const [own, other] = at ? known.toReversed() : known
    const twelve = pieceOfTwelve(side.holders[0]?.options, other?.[0], other?.at(-1))
    return own?.length ? own : twelve ? [twelve] : []
  }) as [ValuePiece[], ValuePiece[]]
  const all = [...first, ...second]
  if (!first.length || !second.length || all.some((piece) => piece.endsWith('-name'))) return undefined
  if (first.some((piece) => second.some((other) => overlap(piece, other)))) return undefined
  const pieced = ({ members }: Side, [piece, more]: ValuePiece[]) => withPiece(members, more ? undefined : piece)
  const label = [a, b].find(({ label, phrase }) => label && !namedPiece(phrase))?.label ?? a.group ?? a.label
  const end = (['min', 'max'] as const).find((duty) => hasDuty(a.members, duty)) ?? 'value'
  return { members: withDuty([...pieced(a, first), ...pieced(b, second)], end), label, type: 'date' }
}

function asName(a: Side, b: Side): Joined | undefined {
  if (![a, b].every(({ type, holders }) => type === 'text' && holders.length === 1)) return undefined
  const isReversed = namePiece(a.phrase) === 'last-name' || namePiece(b.phrase) === 'first-name'
  const [first, last] = isReversed ? [b, a] : [a, b]
  const label = a.group ?? [a, b].find(({ phrase }) => !namePiece(phrase))?.label ?? `${a.label} / ${b.label}`
  return { members: [...withPiece(first.members, 'first-name'), ...withPiece(last.members, 'last-name')], label }
}

type Service = Exclude<Join, 'range' | 'set' | 'date' | 'name'>

function canAttach(duty: Service, main: Side, helper: Side): boolean {
  const offers = helper.holders.flatMap(offersOf)
  const isPlain = helper.members.every((member) => member.duty === 'value' || member.duty === 'carrier')
  if (!isPlain || helper.kind === 'box' || main.kind === 'toggle') return false
  if (duty === 'switch')
    return helper.type === 'boolean' && helper.holders[0]?.type !== 'radio' && helper.kind === 'toggle'
  if (duty === 'operator') return offers.some(operatorOf)
  if (hasDuty(main.members, duty)) return false
  if (duty === 'field') return main.kind === 'box' && offers.length > 1
  if (duty === 'unit' && main.kind !== 'box' && !isOrdered(main.type)) return false
  return OFFERED.some(([service, speaksFor]) => service === duty && offers.some(speaksFor))
}

function asService(duty: Service, a: Side, b: Side, controls: ControlsById): Joined | undefined {
  const [main, helper] = canAttach(duty, a, b) ? [a, b] : [b, a]
  if (!canAttach(duty, main, helper)) return undefined
  function serving(member: Member): Member {
    const { options, label } = controls.get(member.control) as Control
    if (member.duty === 'carrier') return member
    if (duty !== 'operator') return { control: member.control, duty }
    const operators = (options ?? [{ text: label }]).map(({ text }) => operatorOf(new Phrase(text ?? '')))
    return { control: member.control, duty, operators }
  }
  // Beside a match mode, that says whether the value is a limit.
  const own = duty === 'operator' && !isRange(main.members) ? withDuty(main.members, 'value') : main.members
  const { holders, phrase, kind, isSlot, ...attribute } = main
  return { ...attribute, label: main.label ?? helper.label, members: [...own, ...helper.members.map(serving)] }
}

const WHOLES = { range: asRange, set: asSet, date: asDate, name: asName }

/** Two attributes, given in page order, as one. Undefined if their controls cannot be joined that way. */
export function join(first: Attribute, second: Attribute, way: Join, controls: ControlsById): Attribute | undefined {
  const [a, b] = [sideOf(first, controls), sideOf(second, controls)]
  const joined = way in WHOLES ? WHOLES[way as keyof typeof WHOLES](a, b) : asService(way as Service, a, b, controls)
  if (!joined) return undefined
  const order = [...first.controls, ...second.controls]
  const members = joined.members.toSorted((one, other) => order.indexOf(one.control) - order.indexOf(other.control))
  const types = typesFor({ members }, controls)
  const type = joined.type && types.includes(joined.type) ? joined.type : (types[0] as ValueType)
  const alike = [first, second].filter((side) => side.type === type)
  const whole: Attribute = {
    ...first,
    ...joined,
    members,
    type,
    unit: alike.find(({ unit }) => unit)?.unit,
    dateFormat: alike.find(({ dateFormat }) => dateFormat)?.dateFormat,
    grouping: undefined,
    relations: undefined,
  }
  return marked(rewriteAttribute(whole, controls), 'join')
}

/** An attribute's controls are all sent one way. */
export const areSentTogether = ({ subforms = [] }: Form, a: Attribute, b: Attribute): boolean =>
  subforms.every(({ controls }) => controls.includes(a.controls[0] ?? '') === controls.includes(b.controls[0] ?? ''))

/** The ways in which two attributes, given in page order, can be joined. A range comes late, since any two boxes make one. */
export function waysToJoin(form: Form, first: Attribute, second: Attribute): Join[] {
  const controls = controlsById(form)
  const ways = areSentTogether(form, first, second) ? JOINS.filter((way) => join(first, second, way, controls)) : []
  const isNamed = [first, second].some(({ label }) => namePiece(new Phrase(label ?? '')))
  const rankOf = (way: Join) => (way === 'name' && !isNamed ? 3 : way === 'range' || way === 'field' ? 2 : 1)
  const isAlike = sideOf(first, controls).kind === sideOf(second, controls).kind
  return ways.sort((a, b) => rankOf(a) - rankOf(b) || (isAlike ? 0 : Number(a === 'range') - Number(b === 'range')))
}
