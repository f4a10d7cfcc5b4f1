import { termKey } from '../language/term-key.ts'
import type { Plan, PlannedCondition } from '../query/plan/plan.ts'
import type { ReasonCode } from '../query/plan/reasons.ts'
import type { MergedColumn } from './columns.ts'
import type { UngroupedRecord } from './offer.ts'
import { type AskedCondition, priceSatisfies, satisfies } from './satisfies.ts'

const WIDENING: ReasonCode[] = ['wider-range', 'other-operator', 'coarser-date']

/** A site may have ignored what its page does not show. Text is left to it even so: it may match by sense or spelling. */
const isUnmet = ({ outcome, reasons }: PlannedCondition, { type }: AskedCondition): boolean =>
  outcome === 'dropped' ||
  reasons.some(({ code }) => WIDENING.includes(code) || (code === 'not-shown' && type !== 'text'))

/** How a row answers a condition, if these columns show its field. */
function testFor(label: string, ask: AskedCondition, columns: [string, MergedColumn][], language?: string) {
  if (ask.concept === 'price') return ({ price }: UngroupedRecord) => priceSatisfies(price, ask)
  const [, column] =
    columns.find(([, { concept }]) => concept && concept === ask.concept) ??
    columns.find(([name]) => termKey(name) === termKey(label)) ??
    []
  // A room for four will do for two guests.
  if (column?.kind === 'party' || (!column && ask.concept !== 'title')) return undefined
  return ({ title, fields }: UngroupedRecord) => {
    const shown = column ? fields[column.name] : title
    return shown ? satisfies(shown, ask, language) : undefined
  }
}

/** Applies to a site's rows the conditions that it dropped or widened. A row whose field cannot be read stays. */
export function applyConditions(
  rows: UngroupedRecord[],
  { conditions, asks }: Plan,
  columns: Map<string, MergedColumn>,
  language?: string,
) {
  let kept = rows
  const plan = conditions.map((condition): PlannedCondition => {
    const ask = asks[condition.key]
    const test = ask && isUnmet(condition, ask) && testFor(condition.label, ask, [...columns], language)
    const verdicts = test ? kept.map(test) : []
    const count = (wanted?: boolean) => verdicts.filter((verdict) => verdict === wanted).length
    if (count(undefined) === verdicts.length) return condition
    kept = kept.filter((_, at) => verdicts[at] !== false)
    return { ...condition, applied: { removed: count(false), unread: count(undefined) } }
  })
  return { rows: kept, plan }
}
