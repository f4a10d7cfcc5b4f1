import { ISO } from '../../language/values/date-formats.ts'
import {
  type CalendarDate,
  daysIn,
  formatDate,
  readDate,
  readNamedMonth,
  readWrittenDate,
} from '../../language/values/dates.ts'
import { type Interval, readInterval } from '../../language/values/read-interval.ts'
import { withoutResultCount } from '../../language/values/result-count.ts'
import { formatTime } from '../../language/values/times.ts'
import { words } from '../../language/words.ts'
import type { Control } from '../../schema/control.ts'
import { DATE_PIECES, type DatePiece, placeDatePiece } from './date-pieces.ts'
import { placeBuckets } from './place-buckets.ts'
import { accompanied, allOrNone, because, joined, NOTHING, type Placement, typed } from './placement.ts'
import type { Bound, Scale } from './scale.ts'
import { boxOf, type ResolvedAttribute, type ValueControls } from './target.ts'
import { TIME_PIECES, writeTime } from './time-scale.ts'

const NATIVE_FORMATS = new Map([
  ['date', ISO],
  ['datetime-local', ISO],
  ['month', 'YYYY-MM'],
  ['number', 'YYYY'],
  ['range', 'YYYY'],
])
const FORMATS_BY_PRECISION = ['YYYY', 'YYYY-MM', ISO]

// On this scale 9 March 2027 is 20270309, and a year or a month is the interval of its days.
const amountOf = (year: number, month: number, day: number): number => year * 10_000 + month * 100 + day
const dateAt = (amount: number): CalendarDate => ({
  year: Math.floor(amount / 10_000),
  month: Math.floor(amount / 100) % 100,
  day: amount % 100,
})

export const daysOf = ({ year, month, day }: CalendarDate): Interval => ({
  low: amountOf(year, month ?? 1, day ?? 1),
  high: amountOf(year, month ?? 12, day ?? daysIn(year, month ?? 12)),
})

/** "2027-03", "9 Mar 2027", "1990s", "Before 1950". */
function readDays(text: string): Interval | null {
  const date = readDate(text) ?? readWrittenDate(text)
  if (date) return daysOf(date)
  if (readNamedMonth(text) || /^\d{4}-\d\d?(-|$)/.test(text)) return null
  const years = readInterval(text)
  const isYear = (end: number) => !Number.isFinite(end) || (Number.isInteger(end) && end > 999 && end < 10_000)
  if (!years || !isYear(years.low) || !isYear(years.high)) return null
  return { low: amountOf(years.low, 1, 1), high: amountOf(years.high, 12, 31) }
}

/** 0 for a year, 1 for a month, 2 for a day. */
function precisionOf(format: string): number {
  if (format.includes('D')) return 2
  return format.includes('M') ? 1 : 0
}

function askedPrecision({ low, high }: Interval): number {
  if (low === high) return 2
  return high - low < 100 ? 1 : 0
}

/** Says so when the site's precision takes in days that were not asked for. */
function coarseness(date: CalendarDate, precision: number, asked: Interval, end: Bound): Placement {
  const { year, month, day } = date
  const sent = daysOf({ year, month: precision > 0 ? month : undefined, day: precision > 1 ? day : undefined })
  const isWider = (end !== 'max' && sent.low < asked.low) || (end !== 'min' && sent.high > asked.high)
  return isWider ? because('coarser-date') : NOTHING
}

/** Whether `readDays` loses nothing of a text, as it would of "9-12 March 2027". */
function isOnlyDays(text: string): boolean {
  if (readDate(text)) return true
  const written = readWrittenDate(text)
  if (!written) return readInterval(text)?.unread.length === 0
  const [weekday = '', ...rest] = words(text)
  return rest.length + (/^(mon|tue|wed|thu|fri|sat|sun)/.test(weekday) ? 0 : 1) === (written.day ? 3 : 2)
}

export function dateScale(target: ResolvedAttribute): Scale {
  // A site that takes the date for a number asks for its year.
  const { type, dateFormat = type === 'number' ? 'YYYY' : undefined } = target.attribute

  function writeBox(box: Control, date: CalendarDate, asked: Interval, end: Bound): Placement {
    const known = NATIVE_FORMATS.get(box.type) ?? dateFormat
    const format = known ?? FORMATS_BY_PRECISION[askedPrecision(asked)] ?? ISO
    const precision = precisionOf(format)
    if (end === 'value' && (precision > askedPrecision(asked) || asked.high - asked.low > 10_000))
      return because('no-range')
    const clock = box.type === 'datetime-local' ? `T${formatTime(date.time ?? (end === 'max' ? 24 * 60 - 1 : 0))}` : ''
    const text = formatDate(date, format, target.language) + clock
    const doubt = known || !precision ? NOTHING : because('format-unknown')
    return joined(
      typed(box, text, precision === 2 ? formatDate(date, ISO) : undefined),
      doubt,
      coarseness(date, precision, asked, end),
    )
  }

  function writePieces(slot: ValueControls, date: CalendarDate, asked: Interval, end: Bound): Placement {
    const pieces = [...new Set(slot.map(({ piece }) => piece))]
      .filter((piece): piece is DatePiece => piece !== undefined && piece in DATE_PIECES)
      .map((piece) => ({ piece, precision: precisionOf(DATE_PIECES[piece].format) }))
    const known = pieces.filter(({ precision }) => end !== 'value' || precision <= askedPrecision(asked))
    if (!known.length || (end === 'value' && asked.high - asked.low > 10_000)) return because('no-range')
    const placed = known.map(({ piece }) =>
      placeDatePiece(
        slot.filter((part) => part.piece === piece),
        piece,
        date,
        dateFormat,
      ),
    )
    const precision = Math.max(...known.map((piece) => piece.precision))
    const unset = known.length < pieces.length ? because('narrower-range') : NOTHING
    return accompanied(allOrNone(placed), coarseness(date, precision, asked, end), unset)
  }

  const scale: Scale = {
    takesNearest: false,
    readAsked: (text) => (isOnlyDays(text) ? readDays(text) : null),
    readChoice: ({ text, value }) =>
      readDays(withoutResultCount(text)) ?? (/^\d{4}-\d\d-\d\d$/.test(value) ? readDays(value) : null),
    write(slot, { amount, text }, end) {
      const asked = readDays(text) ?? { low: amount, high: amount }
      const date = { ...dateAt(amount), time: readDate(text)?.time }
      const clock = slot.filter(({ piece }) => piece && TIME_PIECES.includes(piece))
      const whole = slot.filter(({ piece }) => !piece)
      const box = boxOf(whole)
      const hasPieces = slot.some(({ piece }) => piece && piece in DATE_PIECES)
      const inWhole = () => (box ? writeBox(box, date, asked, end) : placeBuckets(whole, asked, scale))
      const day = hasPieces ? writePieces(slot, date, asked, end) : inWhole()
      if (date.time === undefined || box?.type === 'datetime-local') return day
      return accompanied(day, clock.length ? writeTime(clock, date.time) : because('coarser-date'))
    },
  }
  return scale
}
