import { type RunOfSite, searchOf } from '../../run/search-of.ts'
import type { ResultRecord } from '../../schema/results.ts'

/** A row as it arrives. Its fields have the site's own names, and it has no `item` yet. */
export type SiteRecord = ResultRecord & { site: number }

/** Gives the rows of each report that no earlier one had, without those that a condition removes here. */
export function newRows(): (report: RunOfSite, site: number, domain: string | null) => SiteRecord[] {
  const counts: number[] = []
  return (report, site, domain) => {
    const records = report.run.records.slice(counts[site] ?? 0)
    counts[site] = report.run.records.length
    if (!records.length) return []
    const merged = searchOf([{ ...report, run: { ...report.run, records } }], domain)
    return merged.records.map(({ item: _, ...record }) => ({ ...record, site }))
  }
}
