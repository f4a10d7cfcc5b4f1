import type { Phrase } from '../../language/cues/phrase.ts'
import { monthOf } from '../../language/values/month-of.ts'
import type { Piece } from '../../schema/vocabulary.ts'
import { sameLine, width } from '../geometry.ts'
import type { Scene } from '../layout/scene.ts'
import { promptOf, shareOf } from './clues.ts'
import { areAdjacent, firstField, type Group, inOneRow, joined, joinNeighbours, type Part } from './group.ts'
import { joinName } from './names.ts'

const NAMED_PIECES = ['day', 'month', 'year', 'hour', 'minute'] as const
const MOST = 0.7
const SMALL_BOX = 110
const SHARES: Partial<Record<Piece, Piece[]>> = {
  'month-year': ['month', 'year'],
  'day-month': ['day', 'month'],
  time: ['hour', 'minute', 'meridiem'],
}

export const isTimePiece = (piece: Piece | undefined): boolean =>
  piece === 'time' || SHARES.time?.includes(piece as Piece) === true

const namedPiece = (phrase: Phrase | undefined): Piece | undefined =>
  phrase?.hasCues ? NAMED_PIECES.find((piece) => phrase.is(piece)) : undefined

const codedPiece = (code: Phrase): Piece | undefined =>
  NAMED_PIECES.find((piece) => code.has(piece) || code.key.endsWith(piece))

function pieceByOptions(group: Group): Piece | undefined {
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
  const count = firstField(group).control.options?.length ?? 0
  if (
    group.offers.length > 1 &&
    count <= 40 &&
    monthOf(group.offers[1]?.text ?? '') &&
    shareOf(group, ({ text }) => monthOf(text) !== null) > MOST
  ) {
    return mostly(/\d{4}|'\d\d|\D[ -]\d\d$/) ? 'month-year' : count <= 14 ? 'month' : undefined
  }
  if (!numeric || !mostly(/^([^\d\s]{2,4} )?\d\d?(st|nd|rd|th|\.|日|号|时|時|点|分)?$/)) return undefined
  const last = Number.parseInt(firstField(group).control.options?.at(-1)?.text.replace(/^\D+/, '') ?? '', 10)
  if (count >= 28 && count <= 33 && last >= 28 && last <= 31) return 'day'
  if (last === 23 && count >= 12) return 'hour'
  return [30, 45, 50, 55, 59].includes(last) && /^00/.test(group.offers[0]?.text ?? '') ? 'minute' : undefined
}

/** The piece of a date that a lone box or list holds. */
function pieceOf(group: Group, scene: Scene): Piece | undefined {
  const field = firstField(group)
  if (/^(time|date|datetime-local|month)$/.test(field.control.type))
    return field.control.type === 'time' ? 'time' : undefined
  const after = scene.textAt.get(field.order + 1)
  // Chinese and Japanese write the unit after each piece: [ ]年[ ]月[ ]日.
  const suffix =
    after && after.phrase.key.length === 1 && sameLine(after.box, field.box) ? namedPiece(after.phrase) : undefined
  const said =
    suffix ??
    namedPiece(promptOf(field, scene)) ??
    (group.shape === 'list' ? pieceByOptions(group) : undefined) ??
    namedPiece(group.label?.phrase)
  if (said) return said
  if (
    (group.label?.text && group.label.phrase.has('time')) ||
    promptOf(field, scene).is('time') ||
    (field.code.has('time') && !field.code.has('date'))
  )
    return 'time'
  const numeric =
    group.shape === 'list'
      ? shareOf(group, ({ text }) => /\d/.test(text)) > MOST || !group.offers.length
      : width(field.box) < SMALL_BOX
  if (!numeric) return undefined
  return codedPiece(field.code)
}

/** A list from 1 to 12 is a month beside a day or a year, an hour before minutes, and otherwise a plain number. */
function pieceOfTwelve(group: Group, before: Group | undefined, after: Group | undefined): Piece | undefined {
  const { options } = firstField(group).control
  if (options?.at(-1)?.text !== '12' || options.length > 13) return undefined
  const next = after && inOneRow(group, after) && namesPiece(after) ? after.parts[0]?.piece : undefined
  const previous = before && inOneRow(before, group) && namesPiece(group) ? before.parts[0]?.piece : undefined
  if (next === 'minute' || next === 'meridiem') return 'hour'
  return [next, previous].some((piece) => piece === 'day' || piece === 'year') ? 'month' : undefined
}

const covered = (group: Group): Piece[] => group.parts.flatMap(({ piece }) => (piece ? (SHARES[piece] ?? [piece]) : []))

/** Whether a label names no more than a piece: "Month", "Time", "Pick-up time". */
function namesPiece({ label, parts }: Group): boolean {
  if (!label) return true
  return (
    label.phrase.key.length === 1 ||
    namedPiece(label.phrase) !== undefined ||
    (isTimePiece(parts[0]?.piece) && label.phrase.length <= 4)
  )
}

function isDateBox(group: Group, scene: Scene): boolean {
  const { control, code } = firstField(group)
  const dated =
    group.label?.phrase.has('date') ||
    group.label?.phrase.has('journey') ||
    promptOf(firstField(group), scene).has('date')
  return (
    group.shape === 'box' &&
    (control.type === 'date' || control.datePattern !== undefined || Boolean(dated) || code.has('date'))
  )
}

function joinDate(a: Group, b: Group, scene: Scene): Group | undefined {
  if (!b.parts[0]?.piece) return undefined
  const [has, adds] = [covered(a), covered(b)]
  if (adds.length === 0 || adds.some((piece) => has.includes(piece)) || !namesPiece(b)) return undefined
  const timeOfDate = isTimePiece(b.parts[0]?.piece) && (has.length > 0 || isDateBox(a, scene))
  if (!timeOfDate && has.length === 0) return undefined
  if (!inOneRow(a, b) && !(areAdjacent(a, b) && (timeOfDate || !b.label?.text))) return undefined
  const before = a.parts.at(-1)
  // Minutes go by the label of their hour.
  const minutes = isTimePiece(before?.piece) && !(b.label?.text && namedPiece(b.label.phrase))
  if (minutes) for (const part of b.parts) part.label = before?.label
  const both = joined(a, minutes ? { ...b, label: undefined } : b, 'part-of')
  for (const part of both.parts) {
    if (part.label?.source === 'prompt' || (part.label?.phrase.key.length === 1 && !isTimePiece(part.piece)))
      part.label = undefined
    const after = scene.textAt.get(part.field.order + 1)
    if (after?.phrase.key.length === 1 && namedPiece(after.phrase))
      part.label = { phrase: after.phrase, source: 'right', text: after }
  }
  if (a.label && namesPiece(a) && !isTimePiece(a.parts[0]?.piece)) {
    const [lead] = both.parts
    if (lead && a.label.text) lead.label ??= a.label
    return { ...both, label: undefined, wantsCaption: true }
  }
  return both
}

export function markPiece(group: Group, scene: Scene): void {
  if (group.shape === 'box' || group.shape === 'list') (group.parts[0] as Part).piece = pieceOf(group, scene)
}

/** Joins the parts of one value: a date's pieces with its time, and a first with a last name. */
export function joinPieces(groups: Group[], scene: Scene): Group[] {
  groups.forEach((group, at) => {
    if (group.shape === 'list') (group.parts[0] as Part).piece ??= pieceOfTwelve(group, groups[at - 1], groups[at + 1])
  })
  return joinNeighbours(groups, (a, b) => joinDate(a, b, scene) ?? joinName(a, b, scene))
}
