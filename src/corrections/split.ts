import { endIn } from '../extract/attributes/clues.ts'
import { loneEndIn } from '../extract/attributes/operators.ts'
import { Phrase } from '../language/cues/phrase.ts'
import { currencyOf } from '../language/values/currency-of.ts'
import { hasHan } from '../language/words.ts'
import type { Attribute, Member } from '../schema/attribute.ts'
import type { Control } from '../schema/control.ts'
import type { ValueType } from '../schema/vocabulary.ts'
import {
  controlsOf,
  holdersOf,
  holdsValue,
  isOrdered,
  isRange,
  mayBeLimit,
  offersOf,
  typesFor,
  withDuty,
} from './members.ts'
import { marked, rewriteAttribute } from './rewrite-attribute.ts'
import { type ControlsById, kindOf } from './targets.ts'

/** The members that no split parts: a control with its carrier, and the radios of one name. */
export function atomsOf({ members }: Attribute, controls: ControlsById): Member[][] {
  const atoms = new Map<string, Member[]>()
  let key = ''
  for (const member of members) {
    const { type, name } = controls.get(member.control) ?? {}
    if (member.duty !== 'carrier') key = type === 'radio' && name ? `radio ${name}` : member.control
    atoms.set(key, [...(atoms.get(key) ?? []), member])
  }
  return [...atoms.values()]
}

/** Controls that only served now take a value themselves, and one piece alone is a whole. */
function standingAlone(members: Member[]): Member[] {
  const serve = !members.some(holdsValue)
  const isLone = members.filter(holdsValue).length === 1
  return members.map(({ control, duty, ...rest }) =>
    duty !== 'carrier' && (serve || (isLone && holdsValue({ control, duty })))
      ? { control, duty: serve ? 'value' : duty }
      : { control, duty, ...rest },
  )
}

/** "From" or "Day" says which share of a whole a control is, and nothing of the whole. */
const namesShare = (label: string) =>
  new Phrase(label).without('min', 'max', 'between', 'day', 'month', 'year', 'hour', 'minute', 'unit').length === 0

/** The text of a part's own, if it is one control or the two ends of a range. */
function ownLabel(holders: Control[], whole: Attribute, members: Member[]): string | undefined {
  const [first, second] = holders
  if (!first || (second && !isRange(members) && !members.some(({ piece }) => piece))) return undefined
  const label = first.labelSource === 'attribute' || first.label === whole.label ? first.accessibleName : first.label
  return label && !(second && namesShare(label)) ? label : undefined
}

function labelOf(
  own: string | undefined,
  whole: Attribute,
  first: Control | undefined,
  isRest: boolean,
): string | null {
  if (!whole.label || (own && !namesShare(own))) return own ?? null
  if (own) return `${whole.label}${hasHan(whole.label + own) ? '' : ' '}${own}`
  // Two attributes of one label could not be asked apart.
  const other = first?.label !== whole.label && first?.label ? first.label : (first?.name ?? '2')
  return isRest ? whole.label : `${whole.label} (${other})`
}

/** What a label, or else a list's options, say of the type. */
function statedType(label: string, first: Control | undefined): ValueType | undefined {
  const phrase = new Phrase(label)
  const offers = first ? offersOf(first) : []
  if (first && kindOf(first) !== 'box' && !offers.every(({ text }) => /\d/.test(text))) return 'enum'
  if (phrase.has('money') || offers.some(({ text }) => currencyOf(text))) return 'money'
  if (phrase.has('count') || phrase.has('year') || phrase.has('unit') || offers.length) return 'number'
  return phrase.has('date') ? 'date' : phrase.has('time') ? 'time' : undefined
}

function partOf(whole: Attribute, share: Member[], controls: ControlsById, isRest: boolean): Attribute {
  const members = standingAlone(share)
  const holders = holdersOf(members, controls)
  const own = ownLabel(holders, whole, members)
  const label = labelOf(own, whole, holders[0] ?? controlsOf(members, controls)[0], isRest)
  // A part that has lost only its helpers, or some of its checkboxes, means what the whole did.
  const isMain = whole.members.filter(holdsValue).every((member) => share.includes(member))
  const isShare = share.some(holdsValue) && (own ? namesShare(own) : holders.length > 1 || !isRest)
  const isPiece = share.some(({ piece }) => piece) && holders.length === 1
  const inherited = isMain || (isShare && !isPiece) ? whole.type : undefined
  const types = typesFor({ members }, controls)
  const type =
    [inherited, statedType(own ?? label ?? '', holders[0])].find((it) => it && types.includes(it)) ??
    (types[0] as ValueType)

  const end =
    own && namesShare(own) && isOrdered(type) ? endIn(new Phrase(own)) : loneEndIn(new Phrase(label ?? ''), type)
  const staysAsItIs = isRange(members) || (isMain && mayBeLimit({ members, type }))
  const kept = type === whole.type && share.some(holdsValue) ? { unit: whole.unit, dateFormat: whole.dateFormat } : {}
  const { role, group, position, corrected, hint, required } = whole
  const part: Attribute = {
    ...{ label, concept: null, controls: [], operators: [], type, group, position, corrected, ...kept },
    ...(isMain && { hint, required }),
    role: share.some(({ duty }) => duty === 'direction') || isMain || isRest || isShare ? role : 'condition',
    members: staysAsItIs ? members : withDuty(members, (mayBeLimit({ members, type }) && end) || 'value'),
  }
  return marked(rewriteAttribute(part, controls), 'split')
}

/** The attribute as two, in page order: one of these controls, and one of the rest. Undefined if nothing would be left. */
export function split(whole: Attribute, ids: string[], controls: ControlsById): Attribute[] | undefined {
  const atoms = atomsOf(whole, controls)
  const leaving = new Set(atoms.filter((atom) => atom.some(({ control }) => ids.includes(control))).flat())
  const sides = [true, false].map((leaves) => whole.members.filter((member) => leaving.has(member) === leaves))
  if (sides.some((side) => side.length === 0)) return undefined
  const [first, second] = (sides[0]?.[0] === whole.members[0] ? sides : sides.toReversed()) as [Member[], Member[]]
  // The label stays with the side that holds most of the value.
  const keepsLabel = first.filter(holdsValue).length >= second.filter(holdsValue).length
  return [partOf(whole, first, controls, keepsLabel), partOf(whole, second, controls, !keepsLabel)]
}
