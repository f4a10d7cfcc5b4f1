import { formatTime, halfOfDay, isOnlyTimes, readTime, readTimes, twoDigits } from '../../language/values/times.ts'
import { choicesOf, choose } from './choices.ts'
import { placeBuckets } from './place-buckets.ts'
import { allOrNone, because, joined, NOTHING, type Placement, typed } from './placement.ts'
import type { Scale } from './scale.ts'
import { boxOf, type ValueControls } from './target.ts'

export const TIME_PIECES = ['time', 'hour', 'minute', 'meridiem']

const point = (amount: number | null) => (amount === null ? null : { low: amount, high: amount })

/** Takes the latest offered number that is not past the wanted one, such as :30 for :40. */
function placeClockNumber(slot: ValueControls, wanted: number, read: (text: string) => number | null): Placement {
  const box = boxOf(slot)
  if (box) return typed(box, twoDigits(wanted))
  const [best] = choicesOf(slot)
    .map((choice) => ({ choice, gap: wanted - (read(choice.text) ?? Infinity) }))
    .filter(({ gap }) => gap >= 0)
    .sort((a, b) => a.gap - b.gap)
  if (!best) return because('no-option', twoDigits(wanted))
  return joined(choose(slot, [best.choice]), best.gap ? because('nearest-value') : NOTHING)
}

function placeMeridiem(slot: ValueControls, hour: number): Placement {
  const half = hour < 12 ? 'am' : 'pm'
  const choice = choicesOf(slot).find(({ text }) => halfOfDay(text) === half)
  return choice ? choose(slot, [choice]) : because('no-option', half)
}

/** Writes minutes since midnight into one box or list, or into hour, minute and AM/PM. */
export function writeTime(slot: ValueControls, time: number): Placement {
  const [hours = [], minutes = [], meridiem = []] = ['hour', 'minute', 'meridiem'].map((piece) =>
    slot.filter((part) => part.piece === piece),
  )
  const [hour, minute] = [Math.floor(time / 60), time % 60]
  const clockHour = meridiem.length ? hour % 12 || 12 : hour
  const pieces = meridiem.length ? [placeMeridiem(meridiem, hour)] : []
  if (!hours.length) {
    const whole = slot.filter((part) => part.piece !== 'meridiem')
    const [box, shown] = [boxOf(whole), clockHour * 60 + minute]
    const clock = box ? typed(box, formatTime(shown)) : placeBuckets(whole, { low: shown, high: shown }, timeScale)
    return allOrNone([clock, ...pieces])
  }
  if (minutes.length)
    pieces.unshift(placeClockNumber(minutes, minute, (text) => Number(/\d+/.exec(text)?.[0] ?? Infinity)))
  const clock = allOrNone([placeClockNumber(hours, clockHour, (text) => (readTime(text) ?? Infinity) / 60), ...pieces])
  return minute && !minutes.length ? joined(clock, because('nearest-value')) : clock
}

export const timeScale: Scale = {
  takesNearest: true,
  readAsked: (text) => (isOnlyTimes(text) ? readTimes(text) : null),
  readChoice: ({ text, value }) => readTimes(text) ?? (value.includes(':') ? point(readTime(value)) : null),
  write: (slot, { amount }) => writeTime(slot, amount),
}
