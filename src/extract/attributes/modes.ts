import type { Cue } from '../../language/cues/cue.ts'
import type { Phrase } from '../../language/cues/phrase.ts'
import { currencyOf } from '../../language/values/currency-of.ts'
import type { Operator } from '../../schema/vocabulary.ts'
import { shareOf } from './clues.ts'
import type { Group } from './group.ts'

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
const SELECTOR_NAME = /field|index|criteri|search(by|in|type|mode|on)/
const MOST_MODES = 8

/** The operator that an option of a match mode stands for. */
export function operatorOf(offer: Phrase): Operator | null {
  if (Object.hasOwn(SIGNS, offer.text)) return SIGNS[offer.text] ?? null
  if (!offer.hasCues || offer.has('otherMode')) return null
  const named = OPERATOR_CUES.find((pair) => offer.has(pair[0]))?.[1]
  if (named) return named
  if (offer.is('any') || offer.is('connector')) return offer.is('every') ? 'all-words' : 'any-word'
  // "After" compares; "Low to high" and "Over 5" do not.
  if (offer.without('min', 'max', 'filler').length > 0 || (offer.has('min') && offer.has('max'))) return null
  return offer.startsWith('min') || offer.endsWith('min')
    ? 'at-least'
    : offer.startsWith('max') || offer.endsWith('max')
      ? 'at-most'
      : null
}

function isMode(group: Group): boolean {
  const { offers, label, shape, parts } = group
  const strict = (offer: Phrase): boolean =>
    offer.has('otherMode') || (!offer.is('any') && !offer.is('field') && operatorOf(offer) !== null)
  if (shape === 'toggle')
    return offers.some(
      (offer) => offer.has('otherMode') || offer.has('equals') || offer.has('phrase') || offer.has('startsWith'),
    )
  if ((parts[0]?.field.control.options?.length ?? parts.length) > MOST_MODES) return false
  if (label?.phrase.is('modeLabel')) return true
  const share = shareOf(group, strict)
  return (
    share >= 0.5 &&
    (share * offers.length > 1 ||
      offers.some((offer) => offer.has('startsWith') || offer.has('equals') || offer.has('phrase')))
  )
}

function isFieldSelector(group: Group): boolean {
  const { label, offers, parts } = group
  if (parts[0]?.field.code.has('sort') || offers.some((offer) => offer.has('sortKey'))) return false
  const share = shareOf(
    group,
    (offer) => offer.length <= 5 && (offer.has('field') || offer.is('place') || offer.is('lastName')),
  )
  const announced = label?.phrase.endsWith('fieldLabel') === true || SELECTOR_NAME.test(parts[0]?.field.code.key ?? '')
  return (
    (share >= 0.4 && share * offers.length > 1.5) ||
    (announced && share > 0) ||
    (share >= 0.5 && offers.length === 2 && offers.some((offer) => offer.length > 1))
  )
}

/** Longer than the sign that may stand beside a box, as in "US $", but no amount. */
const offersUnit = (offer: Phrase): boolean =>
  offer.is('unit') || (offer.text.length <= 5 && !/\d/.test(offer.text) && currencyOf(offer.text) !== null)

/** What a list, a set or a checkbox would do for a neighbour, by what it offers. */
export function serviceOf(group: Group): Group['serves'] {
  if (group.shape === 'box') return undefined
  if (group.offers.length === 0) return group.label?.phrase.is('modeLabel') && isMode(group) ? 'operator' : undefined
  // Most lists offer places, names or numbers, in which no cue stands.
  if (
    !group.offers.some((offer) => offer.hasCues || (offer.text.length <= 3 && !/\d/.test(offer.text))) &&
    !group.label?.phrase.is('modeLabel')
  )
    return undefined
  if (
    shareOf(group, (offer) => offer.has('direction') && offer.without('direction', 'filler', 'sort').length <= 1) >
      0.6 &&
    group.offers.length <= 2
  )
    return 'direction'
  if (group.shape !== 'toggle' && shareOf(group, (offer) => offer.is('connector')) > 0.6) return 'connector'
  if (group.label?.phrase.has('sort')) return undefined
  if (isMode(group)) return 'operator'
  if (group.shape === 'toggle') return undefined
  if (isFieldSelector(group)) return 'field'
  return shareOf(group, offersUnit) > 0.6 ? 'unit' : undefined
}
