import { MONTH_WORDS } from '../lexicon.generated.ts'
import { fold, words } from '../words.ts'
import { monthOf } from './month-of.ts'
import { withArabicDigits } from './numerals.ts'
import { readTime, twoDigits } from './times.ts'

/** A year, a month or a day, perhaps with a time in minutes since midnight. */
export interface CalendarDate {
  year: number
  month?: number
  day?: number
  time?: number
}

const YEAR_FIRST =
  /^(\d{4})(?:[-/.年](\d{1,2})(?:[-/.月](\d{1,2})(?:[日号]?[t ](\d{1,2}:\d{2})(?::\d{2})?)?)?)?[年月日号]?$/

export const daysIn = (year: number, month: number): number => new Date(Date.UTC(year, month, 0)).getUTCDate()

/** Reads only dates that start with the year, since 03/09/2027 means two days. Null for a day that does not exist. */
export function readDate(text: string): CalendarDate | null {
  const [, yearText, monthText, dayText, timeText] = YEAR_FIRST.exec(withArabicDigits(fold(text).trim())) ?? []
  const [year, month, day] = [yearText, monthText, dayText].map((digits) => (digits ? Number(digits) : undefined))
  const time = timeText ? readTime(timeText) : undefined
  if (!year || time === null) return null
  if (month !== undefined && (month < 1 || month > 12)) return null
  if (month && day !== undefined && (day < 1 || day > daysIn(year, month))) return null
  return { year, month, day, time }
}

/** The month that a text names among other words ("Tue 9 Mar"), with the numbers beside it. */
export function readNamedMonth(text: string): { month: number; numbers: number[] } | null {
  // Weekdays come first, and the French and Spanish Tuesday is "mar".
  const month = monthOf(text) ?? words(text).map(monthOf).findLast(Boolean)
  const numbers =
    fold(text)
      .replace(/\d{1,2}\s?[月월]/, ' ')
      .match(/\d+/g) ?? []
  return month ? { month, numbers: numbers.map(Number) } : null
}

/** A date with its month in words: "March 9, 2027", "Mar 2027". */
export function readWrittenDate(text: string): CalendarDate | null {
  const { month, numbers = [] } = readNamedMonth(text) ?? {}
  const [year, day] = [numbers.find((it) => it > 999 && it < 10_000), numbers.find((it) => it > 0 && it <= 31)]
  return year && month && (day ?? 1) <= daysIn(year, month) ? { year, month, day } : null
}

function shortMonthName(month: number, language: string): string {
  const names = Object.entries(MONTH_WORDS).find(([tag]) => language.startsWith(tag))?.[1] ?? MONTH_WORDS.en
  const name = names[month - 1] ?? ''
  return name.charAt(0).toUpperCase() + name.slice(1, 3)
}

/** Writes a date in a format of the letters YYYY, YY, MMM, MM, M, DD and D. */
export function formatDate({ year, month = 1, day = 1 }: CalendarDate, format: string, language = ''): string {
  const pieces: Record<string, string> = {
    YYYY: String(year).padStart(4, '0'),
    YY: twoDigits(year % 100),
    MMM: shortMonthName(month, language),
    MM: twoDigits(month),
    M: String(month),
    DD: twoDigits(day),
    D: String(day),
  }
  return format.replace(/YYYY|YY|M{1,3}|DD?/g, (letters) => pieces[letters] ?? letters)
}
