import type { Cue, Phrase } from '../../language/cues/phrase.ts'
import { currencyOf } from '../../language/values/currency-of.ts'
import type { MemberDuty, Operator } from '../../schema/vocabulary.ts'

export type Service = Exclude<MemberDuty, 'value' | 'min' | 'max' | 'carrier'>

// From the most to the least specific, for "exact phrase" is a phrase and "exact start of name" a start.
const OPERATOR_CUES: [Cue, Operator][] = [
  ['phrase', 'phrase'],
  ['allWords', 'all-words'],
  ['anyWord', 'any-word'],
  ['startsWith', 'starts-with'],
  ['equals', 'equals'],
  ['contains', 'contains'],
]
const SIGNS: Record<string, Operator> = {
  '=': 'equals',
  '>': 'at-least',
  '>=': 'at-least',
  '≥': 'at-least',
  '<': 'at-most',
  '<=': 'at-most',
  '≤': 'at-most',
}

/** The operator that an option of a match mode stands for. */
export function operatorOf(offer: Phrase): Operator | null {
  if (Object.hasOwn(SIGNS, offer.text)) return SIGNS[offer.text] ?? null
  if (!offer.hasCues || offer.has('otherMode')) return null
  if (offer.endsWith('within')) return 'between'
  // "Greater than or equal to" is no equality.
  const bound = offer.has('equals') && offer.without('min', 'max', 'equals', 'filler').length === 0
  if (bound && offer.startsWith('min') !== offer.startsWith('max'))
    return offer.startsWith('min') ? 'at-least' : 'at-most'
  const named = OPERATOR_CUES.find((pair) => offer.has(pair[0]))?.[1]
  if (named) return named
  if (offer.is('any') || offer.is('connector')) return offer.is('every') ? 'all-words' : 'any-word'
  // "After" compares; "Low", "Low to high" and "Over 5" do not.
  if (/^(low|high)(est)?$/.test(offer.key)) return null
  if (offer.without('min', 'max', 'filler').length > 0 || (offer.has('min') && offer.has('max'))) return null
  return offer.startsWith('min') || offer.endsWith('min')
    ? 'at-least'
    : offer.startsWith('max') || offer.endsWith('max')
      ? 'at-most'
      : null
}

const isMode = (offer: Phrase): boolean =>
  offer.has('otherMode') ||
  /^(!=|<>|≠|!?~)$/.test(offer.text) ||
  (!offer.is('any') && !offer.is('field') && operatorOf(offer) !== null)

/** Longer than the sign that may stand beside a box, as in "US $", but no amount. */
const isUnitName = (offer: Phrase): boolean =>
  offer.is('unit') || (offer.text.length <= 5 && !/\d/.test(offer.text) && currencyOf(offer.text) !== null)

/** With a number, a field's name is one of its values: "Title 26". */
const isFieldName = (offer: Phrase): boolean =>
  offer.length <= 5 && !/\d$/.test(offer.text) && (offer.has('field') || offer.is('place') || offer.is('lastName'))

/** For each duty that a list, a set or a checkbox may do for a neighbour, whether an option speaks for it. */
export const OFFERED: [Service, (offer: Phrase) => boolean][] = [
  ['operator', isMode],
  ['field', isFieldName],
  ['connector', (offer) => offer.is('connector')],
  ['unit', isUnitName],
  ['direction', (offer) => offer.has('direction') && offer.without('direction', 'filler', 'sort').length <= 1],
]
