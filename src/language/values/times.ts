import { TIME_WORDS } from '../lexicon.generated.ts'
import { fold } from '../words.ts'
import { holdsAny } from './holds-term.ts'
import type { Interval } from './read-interval.ts'

const LONGEST_TEXT = 80
const CLOCK = /(?<!\d)(\d{1,2})(?:[:.h点點时時]?(\d{2}))?(?::\d{2})?(?!\d)/
const RANGE = /[-–~至到]|\bto\b/

export const twoDigits = (amount: number): string => String(amount).padStart(2, '0')

export function halfOfDay(text: string): 'am' | 'pm' | null {
  const folded = fold(text)
  if (holdsAny(folded, TIME_WORDS.pm)) return 'pm'
  return holdsAny(folded, TIME_WORDS.am) ? 'am' : null
}

/** Minutes since midnight: "14:30", "2:30 PM", "1430", "下午2点", "Noon". */
export function readTime(text: string): number | null {
  if (text.length > LONGEST_TEXT) return null
  const folded = fold(text)
  const clock = CLOCK.exec(folded)
  const named = holdsAny(folded, TIME_WORDS.noon) ? 12 : holdsAny(folded, TIME_WORDS.midnight) ? 0 : undefined
  if (named !== undefined && (!clock || clock[1] === '12')) return named * 60 + Number(clock?.[2] ?? 0)
  if (!clock) return null
  const [written, minute, half] = [Number(clock[1]), Number(clock[2] ?? 0), halfOfDay(folded)]
  const hour = half && written <= 12 ? (written % 12) + (half === 'pm' ? 12 : 0) : written
  return minute < 60 && hour * 60 + minute <= 24 * 60 ? hour * 60 + minute : null
}

/** Whether a text holds nothing that `readTimes` would pass over, as it would the 半 of "3点半". */
export function isOnlyTimes(text: string): boolean {
  const known = Object.values(TIME_WORDS).flat()
  const ends = fold(text).split(RANGE)
  const bare = ends.map((end) => known.reduce((rest, word) => rest.replace(word, ''), end))
  const isClock = (end: string) => /^(?:\d{1,2}(?:[:.h点點时時]?\d\d(?::00|分)?|[h点點时時])?)?[ .]*$/.test(end.trim())
  return ends.length <= 2 && bare.every(isClock) && ends.every((end) => readTime(end) !== null)
}

/** A time, or a stretch of the day such as "6am - noon". */
export function readTimes(text: string): Interval | null {
  const [low, high = low] = text.split(RANGE, 2).flatMap((end) => readTime(end) ?? [])
  if (low === undefined || high === undefined) return null
  return { low, high: high < low ? high + 24 * 60 : high }
}

export const formatTime = (minutes: number): string =>
  `${twoDigits(Math.floor(minutes / 60) % 24)}:${twoDigits(minutes % 60)}`
