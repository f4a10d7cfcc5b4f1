import type { PlanReport } from '../../query/build-request.ts'
import type { MergedRecord, Search, SiteAnswer } from '../../schema/search.ts'
import { columns } from '../output/columns.ts'
import { counted } from '../output/wording.ts'
import { printable } from '../terminal.ts'

const MOST_FIELDS = 3

/** What became of one site, and of each condition that it did not take exactly. */
export function siteLines({ url, status, reason, total, pages, more, plan }: SiteAnswer, rows: number): string[] {
  const count = `${counted(rows, 'row')}${total === null || total === rows ? '' : ` of ${total}`}`
  const cut = more ? `. Stopped after ${counted(pages ?? 1, 'page')}: raise --pages for more` : ''
  const state = status === 'failed' ? `failed: ${reason}` : status === 'empty' ? 'no results' : count + cut
  const notes = (plan as PlanReport['plan']).flatMap(({ label, outcome, explanation, preset, sent, applied }) => {
    if (preset) return `  ${label}: also sent, as the form starts: ${sent}`
    const here = applied ? `. Applied here, which removed ${counted(applied.removed, 'row')}` : ''
    return outcome === 'exact' ? [] : `  ${label}: ${outcome}. ${explanation}${here}`
  })
  return [`${url}: ${state}`, ...(status === 'failed' && !rows ? [] : notes)].map(printable)
}

const priceOf = ({ price }: MergedRecord) => (price ? `${price.amount} ${price.currency ?? ''}`.trim() : '')

/** The rows for a person, with the offers of one thing together. */
export function searchTable({ sites, columns: named, records }: Search): string {
  const filled = (name: string) => records.filter(({ fields }) => Object.hasOwn(fields, name)).length
  const names = named.map(({ name }) => name).sort((a, b) => filled(b) - filled(a))
  const cells: [string, (record: MergedRecord) => string][] = [
    ['Site', ({ site }) => (sites.length > 1 ? sites[site]?.title || String(site + 1) : '')],
    ['Title', ({ title, text }) => title ?? text],
    ['Price', priceOf],
    ...names
      .slice(0, MOST_FIELDS)
      .map((name): (typeof cells)[0] => [name, ({ fields }) => new Map(Object.entries(fields)).get(name) ?? '']),
  ]
  const shown = cells.filter(([, cellOf]) => records.some(cellOf))
  const sorted = records.toSorted((a, b) => a.item - b.item)
  const rows = sorted.map((record) => shown.map(([, cellOf]) => cellOf(record)))
  // An address is no use when it is cut, so it stands outside the columns, where a last empty one lines it up.
  const links = [records.some(({ url }) => url) ? 'Link' : '', ...sorted.map(({ url }) => printable(url ?? ''))]
  const lines = columns([shown.map(([heading]) => heading), ...rows].map((row) => [...row, '|']))
  return records.length ? lines.map((line, at) => `${(line.slice(0, -1) + links[at]).trimEnd()}\n`).join('') : ''
}
