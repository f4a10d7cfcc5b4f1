import type { Plan, PlannedCondition } from '../query/plan/plan.ts'
import { isWebAddress } from '../query/site-of.ts'
import type { ResultRecord } from '../schema/results.ts'
import type { Search } from '../schema/search.ts'
import { applyConditions } from './apply-conditions.ts'
import { matchColumns } from './columns.ts'
import { groupOffers } from './group-offers.ts'
import type { UngroupedRecord } from './offer.ts'

export interface SiteRows {
  plan: Plan
  records: ResultRecord[]
  /** The site's language tag, which says how it writes numbers. */
  language?: string | undefined
}

export type Merged<Answer> = Omit<Search, 'sites'> & {
  sites: (Omit<Answer, keyof SiteRows> & { plan: PlannedCondition[] })[]
}

/**
 * One table from what several sites answered, in the order of the sites and their rows. Whatever else an answer holds,
 * such as its address and status, is passed on to `sites`.
 */
export function merge<Answer extends SiteRows>(answers: Answer[], domain: string | null): Merged<Answer> {
  const matches = matchColumns(
    answers.map(({ records }) => records),
    domain,
  )
  const checked = answers.map(({ plan, records, language, ...rest }, site) => {
    const own = matches[site] ?? new Map()
    const renamed = records.map(
      (record): UngroupedRecord => ({
        ...record,
        url: isWebAddress(record.url) ? record.url : null,
        image: isWebAddress(record.image) ? record.image : null,
        fields: Object.fromEntries(Object.entries(record.fields).map(([name, value]) => [own.get(name).name, value])),
        site,
      }),
    )
    const applied = applyConditions(renamed, plan, own, language)
    return { site: { ...rest, plan: applied.plan }, rows: applied.rows }
  })
  const rows = checked.flatMap(({ rows }) => rows)
  const columns = [...new Set(matches.flatMap((own) => [...own.values()]))]
  const items = groupOffers(rows, columns)
  return {
    sites: checked.map(({ site }) => site),
    columns: columns.map(({ name, concept }) => ({ name, concept })),
    records: rows.map((row, at) => ({ ...row, item: items[at] ?? at })),
  }
}
