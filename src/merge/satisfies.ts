import { valueKey, valueLabels } from '../domains/value-meaning.ts'
import { termKey } from '../language/term-key.ts'
import { readDate, readWrittenDate } from '../language/values/dates.ts'
import { type Interval, readInterval } from '../language/values/read-interval.ts'
import { readTimes } from '../language/values/times.ts'
import { conversionFactor } from '../language/values/units.ts'
import { fold, hasHan, words } from '../language/words.ts'
import { daysOf } from '../query/plan/date-scale.ts'
import { readYesOrNo } from '../query/plan/place-options.ts'
import type { Plan } from '../query/plan/plan.ts'
import { writtenUnit } from '../query/plan/units.ts'
import type { ResultRecord } from '../schema/results.ts'

export type AskedCondition = Plan['asks'][string]
/** Undefined where the value cannot be read, or not be compared with what was asked. */
type Verdict = boolean | undefined
type Measure = Interval & { unit?: string | null }

const CUT = /\.\.\.$|\bet al\b|等$/

export function daysOfText(text: string): Interval | null {
  const date = readDate(text) ?? readWrittenDate(text)
  return date && daysOf(date)
}

/** Whether any of several values will do. */
const anyOf = (verdicts: Verdict[]): Verdict =>
  verdicts.includes(true) || (verdicts.length && !verdicts.includes(undefined) ? false : undefined)

function overlaps(shown: Measure | null, ask: AskedCondition, read: (text: string) => Measure | null): Verdict {
  const meets = (text: string, operator = ask.operator): Verdict => {
    const asked = read(text)
    const factor = shown?.unit && asked?.unit ? conversionFactor(shown.unit, asked.unit) : 1
    if (!shown || !asked || !factor) return undefined
    return (
      (operator === 'at-most' || shown.high * factor >= asked.low) &&
      (operator === 'at-least' || shown.low * factor <= asked.high)
    )
  }
  if (ask.values.length) return anyOf(ask.values.map((value) => meets(value)))
  const ends = [ask.min === undefined || meets(ask.min, 'at-least'), ask.max === undefined || meets(ask.max, 'at-most')]
  return ends.includes(false) ? false : ends.every(Boolean) || undefined
}

const inAmounts = (shown: Measure | null, ask: AskedCondition): Verdict =>
  overlaps(shown, ask, (text) => {
    const amount = readInterval(text, ask.notation)
    return amount && { ...amount, unit: writtenUnit(text, ask) ?? ask.unit }
  })

function holdsText(shown: string, wanted: string, { operator, concept }: AskedCondition): Verdict {
  if (valueKey(shown, concept) === valueKey(wanted, concept)) return true
  const [text, key, keys] = [termKey(shown), termKey(wanted), words(wanted).map(termKey)]
  const holds = (word: string) => text.includes(word)
  const tests: Partial<Record<string, boolean>> = {
    equals: text === key,
    'starts-with': text.startsWith(key),
    phrase: holds(key),
    'any-word': keys.some(holds),
  }
  if (tests[operator ?? ''] ?? keys.every(holds)) return true
  // 鲁迅 may be Lu Xun, and what was cut off may hold the words.
  const areKnown = valueLabels(shown, concept) && valueLabels(wanted, concept)
  return (hasHan(shown) === hasHan(wanted) || areKnown) && text && !CUT.test(fold(shown)) ? false : undefined
}

function isOption(shown: string, ask: AskedCondition): Verdict {
  // A cell may list several.
  const listed = [shown, ...shown.split(/[,;/|，、；]/)].map((part) => part.trim()).filter(Boolean)
  const verdicts = ask.values.map((wanted) =>
    anyOf(listed.map((part) => holdsText(part, wanted, { ...ask, operator: 'phrase' }))),
  )
  // The other spellings of a value may be in another script, so one that can be compared decides.
  return anyOf(verdicts.filter((verdict) => verdict !== undefined))
}

export const priceSatisfies = (price: ResultRecord['price'], ask: AskedCondition): Verdict =>
  price && (price.currency || !ask.unit)
    ? inAmounts({ low: price.amount, high: price.amount, unit: price.currency }, ask)
    : undefined

/** Whether the text of a cell meets a condition. `language` is the site's. */
export function satisfies(shown: string, ask: AskedCondition, language = ''): Verdict {
  const { type, values } = ask
  if (type === 'date') return overlaps(daysOfText(shown), ask, daysOfText)
  if (type === 'time') return overlaps(readTimes(shown), ask, readTimes)
  if (type === 'boolean') return readYesOrNo(values[0] ?? '') ? (readYesOrNo(shown) ?? undefined) : undefined
  const isAmount =
    type === 'number' || type === 'money' || (type === 'enum' && values.every((value) => readInterval(value)))
  if (isAmount || values.length === 0) return inAmounts(readInterval(shown, language), ask)
  return type === 'enum' ? isOption(shown, ask) : anyOf(values.map((wanted) => holdsText(shown, wanted, ask)))
}
