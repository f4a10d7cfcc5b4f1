import type { Phrase } from '../../language/cues/phrase.ts'
import { monthOf } from '../../language/values/month-of.ts'
import type { Option } from '../../schema/control.ts'
import type { ValuePiece } from '../../schema/vocabulary.ts'
import { width } from '../geometry.ts'
import type { Label } from '../labels/target.ts'
import { type Field, type Scene, textBeside } from '../layout/scene.ts'
import { promptOf, shareOf } from './clues.ts'
import { firstField, type Group } from './group.ts'

const NAMED_PIECES = ['day', 'month', 'year', 'hour', 'minute'] as const
const MOST = 0.7
const SMALL_BOX = 110
const SHARES: Partial<Record<ValuePiece, ValuePiece[]>> = {
  'month-year': ['month', 'year'],
  'day-month': ['day', 'month'],
  time: ['hour', 'minute', 'meridiem'],
}

export const isTimePiece = (piece: ValuePiece | undefined): boolean =>
  piece === 'time' || SHARES.time?.includes(piece as ValuePiece) === true

export const namedPiece = (phrase: Phrase | undefined): ValuePiece | undefined =>
  phrase?.hasCues ? NAMED_PIECES.find((piece) => phrase.is(piece)) : undefined

const codedPiece = (code: Phrase): ValuePiece | undefined =>
  NAMED_PIECES.find((piece) => code.has(piece) || code.key.endsWith(piece))

export function pieceByOptions(group: Pick<Group, 'offers'>, options: Option[] = []): ValuePiece | undefined {
  if (group.offers.length === 0) return undefined
  const mostly = (pattern: RegExp): boolean => shareOf(group, ({ text }) => pattern.test(text)) > MOST
  const numeric = mostly(/\d/)
  if (numeric && mostly(/^(19|20)\d\d\s*年?$/)) return 'year'
  if (numeric && mostly(/^\d\d?[:.h]\d\d\b|^\d\d?\s*[ap]\.?m\b/i)) return 'time'
  if (mostly(/^[ap]\.?m\.?$/i)) return 'meridiem'
  if (
    shareOf(group, (offer) => (offer.has('partOfDay') && offer.length <= 2) || /\d\s*[ap]m?\b/i.test(offer.text)) > MOST
  )
    return 'time'
  const count = options.length
  if (
    group.offers.length > 1 &&
    count <= 40 &&
    monthOf(group.offers[1]?.text ?? '') &&
    shareOf(group, ({ text }) => monthOf(text) !== null) > MOST
  ) {
    return mostly(/\d{4}|'\d\d|\D[ -]\d\d$/) ? 'month-year' : count <= 14 ? 'month' : undefined
  }
  if (!numeric || !mostly(/^([^\d\s]{2,4} )?\d\d?(st|nd|rd|th|\.|日|号|时|時|点|分)?$/)) return undefined
  const last = Number.parseInt(options.at(-1)?.text.replace(/^\D+/, '') ?? '', 10)
  if (count >= 28 && count <= 33 && last >= 28 && last <= 31) return 'day'
  if (last === 23 && count >= 12) return 'hour'
  return [30, 45, 50, 55, 59].includes(last) && /^00/.test(group.offers[0]?.text ?? '') ? 'minute' : undefined
}

/** The piece of a date that a lone box or list holds. */
export function pieceOf(group: Group, scene: Scene): ValuePiece | undefined {
  const field = firstField(group)
  if (/^(time|date|datetime-local|month)$/.test(field.control.type))
    return field.control.type === 'time' ? 'time' : undefined
  const said =
    NAMED_PIECES.find((piece) => suffixOf(field, scene)?.phrase.startsWith(piece)) ??
    namedPiece(promptOf(field, scene)) ??
    (group.shape === 'list' ? pieceByOptions(group, field.control.options) : undefined) ??
    namedPiece(group.label?.phrase)
  if (said) return said
  if (
    (group.label?.text &&
      group.label.phrase.has('time') &&
      !(group.shape === 'box' && group.label.phrase.has('date'))) ||
    promptOf(field, scene).is('time') ||
    (field.code.has('time') && !field.code.has('date'))
  )
    return 'time'
  const numeric =
    group.shape === 'list'
      ? shareOf(group, ({ text }) => /\d/.test(text)) > MOST || !group.offers.length
      : width(field.rect) < SMALL_BOX
  if (!numeric) return undefined
  return codedPiece(field.code)
}

/** A list from 1 to 12 is an hour before minutes, a month beside a day or a year, and otherwise a plain number. */
export function pieceOfTwelve(
  options: Option[] | undefined,
  before: ValuePiece | undefined,
  after: ValuePiece | undefined,
): ValuePiece | undefined {
  if (options?.at(-1)?.text !== '12' || options.length > 13) return undefined
  if (after === 'minute' || after === 'meridiem') return 'hour'
  return [after, before].some((piece) => piece === 'day' || piece === 'year') ? 'month' : undefined
}

export const overlap = (a: ValuePiece, b: ValuePiece): boolean =>
  (SHARES[a] ?? [a]).some((share) => (SHARES[b] ?? [b]).includes(share))

export const namePiece = (phrase: Phrase): ValuePiece | undefined =>
  phrase.is('firstName') ? 'first-name' : phrase.is('lastName') ? 'last-name' : undefined

/** Chinese and Japanese write a unit after each piece: [ ]年[ ]月[ ]日, [ ]年[ ]字[ ]號. */
export function suffixOf(field: Field, scene: Scene): Label | undefined {
  const text = textBeside(field, 1, scene)
  const isSuffix = text && /^[\u3400-\u9fff][第至到]?$/.test(text.phrase.key) && !text.phrase.is('between')
  return isSuffix && !/[:：]/.test(text.phrase.text) ? { phrase: text.phrase, source: 'right', text } : undefined
}
