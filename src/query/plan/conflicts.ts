import { shipped } from '../../domains/shipped.ts'
import { PERIOD_TERMS } from '../../language/lexicon.generated.ts'
import { findTerms, findTermsInWord, type SenseOf } from '../../language/term-table.ts'
import { formatDate, readDate } from '../../language/values/dates.ts'
import { readInterval } from '../../language/values/read-interval.ts'
import { readTime } from '../../language/values/times.ts'
import { tokensOf } from '../../language/words.ts'
import type { Condition } from '../values.ts'
import type { PlanReason } from './reasons.ts'

/** A condition with the field that it is put to. */
export interface FieldCondition {
  key: string
  label: string
  concept: string | null
  condition: Condition
}

/** Conditions that cannot all hold, whatever the site. `key` is the one to correct. */
export interface Conflict extends PlanReason {
  key: string
}

const conceptsNamed = (id: string | null) =>
  shipped().ontologies.flatMap(({ concepts }) => concepts.filter((concept) => concept.id === id))

/** NaN unless one plain count is asked. */
export function countOf({ values = [] }: Condition): number {
  const quantity = values.length === 1 ? readInterval(values[0] ?? '') : null
  const isCount = quantity && quantity.low === quantity.high && !quantity.unit && !quantity.unread.length
  return isCount ? quantity.low : Number.NaN
}

type PeriodEnd = SenseOf<typeof PERIOD_TERMS>

const PERIODS: [first: PeriodEnd, last: PeriodEnd][] = [
  ['arrival', 'departure'],
  ['outbound', 'inbound'],
  ['pickUp', 'dropOff'],
  ['start', 'end'],
]

function opensWith({ label }: FieldCondition, sense: PeriodEnd): boolean {
  const tokens = tokensOf(label)
  const matches = [...findTerms(PERIOD_TERMS, tokens), ...findTermsInWord(PERIOD_TERMS, tokens[0] ?? '')]
  return matches.some(({ start, senses }) => start === 0 && senses.includes(sense))
}

function endsPeriodOf(end: FieldCondition, start: FieldCondition, isLaterInForm: boolean): boolean {
  if (conceptsNamed(end.concept).some(({ follows, shape }) => shape === 'date' && follows && follows === start.concept))
    return true
  // A form of no known domain has only "date" for both.
  return isLaterInForm && PERIODS.some(([first, last]) => opensWith(start, first) && opensWith(end, last))
}

/** The earliest or latest moment that a date may stand for, in a form that sorts. */
function momentOf(
  { concept, condition }: FieldCondition,
  end: 'min' | 'max',
  all: FieldCondition[],
): string | undefined {
  const date = readDate(condition[end] ?? condition.values?.[0] ?? '')
  if (!date) return undefined
  const clock = all.find((it) => concept?.endsWith('-date') && it.concept === concept.replace(/date$/, 'time'))
  const time = date.time ?? readTime(clock?.condition.values?.[0] ?? '')
  const open = end === 'min' ? 0 : 99
  const day = formatDate({ ...date, month: date.month ?? open, day: date.day ?? open }, 'YYYYMMDD')
  return day + String(time ?? open * 100).padStart(4, '0')
}

function reversedPeriod(end: FieldCondition, all: FieldCondition[]): Conflict | undefined {
  const last = momentOf(end, 'max', all)
  if (!last) return undefined
  const start = all.find(
    (it, at) => it !== end && (momentOf(it, 'min', all) ?? '') > last && endsPeriodOf(end, it, at < all.indexOf(end)),
  )
  return start && { key: end.key, code: 'ends-before-start', detail: end.label, other: start.label }
}

function exceededTotal(total: FieldCondition, all: FieldCondition[]): Conflict | undefined {
  const count = countOf(total.condition)
  if (!total.concept || Number.isNaN(count)) return undefined
  const addends = all.filter((it) => conceptsNamed(it.concept).some(({ adds }) => adds === total.concept))
  const sum = addends.reduce((sum, it) => sum + (countOf(it.condition) || 0), 0)
  const other = addends.map(({ label }) => label).join(' + ')
  return other && sum > count ? { key: total.key, code: 'below-parts', detail: total.label, other } : undefined
}

/** The first contradiction among conditions, which are given in the form's order. */
export const conflictAmong = (all: FieldCondition[]): Conflict | undefined =>
  all.length < 2 ? undefined : all.map((it) => reversedPeriod(it, all) ?? exceededTotal(it, all)).find(Boolean)
