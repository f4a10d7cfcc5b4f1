import type { PlanReport } from '../../query/build-request.ts'
import type { MergedRecord, Search, SiteAnswer } from '../../schema/search.ts'
import { withAdvice } from '../browser/sign-in.ts'
import { recordLines } from '../output/record-table.ts'
import { counted } from '../output/wording.ts'
import { printable } from '../terminal.ts'

/** What became of one site, and of each condition that it did not take exactly. */
export function siteLines(
  { url, status, cause, reason = '', total, pages, more, plan }: SiteAnswer,
  rows: number,
): string[] {
  const count = `${counted(rows, 'row')}${total === null || total === rows ? '' : ` of ${total}`}`
  const cut = more ? `. Stopped after ${counted(pages ?? 1, 'page')}: raise --pages for more` : ''
  const state =
    status === 'failed' ? `failed: ${withAdvice(reason, cause)}` : status === 'empty' ? 'no results' : count + cut
  const notes = (plan as PlanReport['plan']).flatMap(({ label, outcome, explanation, preset, sent, applied }) => {
    if (preset) return `  ${label}: also sent, as the form starts: ${sent}`
    const here = applied ? `. Applied here, which removed ${counted(applied.removed, 'row')}` : ''
    return outcome === 'exact' ? [] : `  ${label}: ${outcome}. ${explanation}${here}`
  })
  return [`${url}: ${state}`, ...(status === 'failed' && !rows ? [] : notes)].map(printable)
}

/** The rows for a person, with the offers of one thing together. */
export function searchTable({ sites, columns, records }: Search): string {
  const siteOf = ({ site }: MergedRecord) => (sites.length > 1 ? sites[site]?.title || String(site + 1) : '')
  const sorted = records.toSorted((a, b) => a.item - b.item)
  const names = columns.map(({ name }) => name)
  return recordLines(sorted, names, [['Site', siteOf]])
    .map((line) => `${line}\n`)
    .join('')
}
