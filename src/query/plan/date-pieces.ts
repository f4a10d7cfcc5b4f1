import { type CalendarDate, formatDate, readDate, readNamedMonth } from '../../language/values/dates.ts'
import type { ValuePiece } from '../../schema/vocabulary.ts'
import { type Choice, choicesOf, choose } from './choices.ts'
import { because, type Placement, typed } from './placement.ts'
import { boxOf, type ValueControls } from './target.ts'

const numbersIn = (text: string): number[] => (text.match(/\d+/g) ?? []).map(Number)
const isYear = (amount: number | undefined, year: number): boolean => amount === year || amount === year % 100

function isMonthAndYear({ text, value }: Choice, { year, month }: CalendarDate): boolean {
  const named = readNamedMonth(text)
  if (!named) {
    const [first, second] = numbersIn(text)
    return (first === month && isYear(second, year)) || (first === year && second === month)
  }
  const written = named.numbers[0] ?? /(?:19|20)\d\d/.exec(value)?.[0]
  return named.month === month && (written === undefined || isYear(Number(written), year))
}

function isDayAndMonth({ text, value }: Choice, { month, day }: CalendarDate): boolean {
  const named = readNamedMonth(text)
  const date = named ? { month: named.month, day: named.numbers[0] } : readDate(value)
  return date !== null && date.month === month && date.day === day
}

/** For each piece of a date: how a box takes it, and how to know it among options. */
export const DATE_PIECES = {
  day: { format: 'DD', holds: ({ text }, { day }) => numbersIn(text)[0] === day },
  month: {
    format: 'MM',
    holds: ({ text }, { month }) => (readNamedMonth(text)?.month ?? numbersIn(text)[0]) === month,
  },
  year: { format: 'YYYY', holds: ({ text }, { year }) => isYear(numbersIn(text)[0], year) },
  'month-year': { format: 'MM/YYYY', holds: isMonthAndYear },
  'day-month': { format: 'DD/MM', holds: isDayAndMonth },
} satisfies Partial<Record<ValuePiece, { format: string; holds(choice: Choice, date: CalendarDate): boolean }>>

export type DatePiece = keyof typeof DATE_PIECES

export function placeDatePiece(slot: ValueControls, piece: DatePiece, date: CalendarDate, dateFormat = ''): Placement {
  const { format, holds } = DATE_PIECES[piece]
  const box = boxOf(slot)
  const text = formatDate(
    date,
    /YY/.test(dateFormat) && !/YYYY/.test(dateFormat) ? format.replace('YYYY', 'YY') : format,
  )
  if (box) return typed(box, text)
  const choice = choicesOf(slot).find((it) => !it.prompt && holds(it, date))
  return choice ? choose(slot, [choice]) : because('no-option', text)
}
