import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js'
import type { PlanReport } from '../../query/build-request.ts'
import { inertJson } from '../../query/export/inert-json.ts'
import { isUnnamed } from '../../records/columns/fields.ts'
import type { MergedRecord, Search, SiteAnswer } from '../../schema/search.ts'
import { withAdvice } from '../browser/sign-in.ts'
import { counted } from '../output/wording.ts'
import { cut, DATA_NOTICE, fitting, MOST_CHARACTERS, textResult } from './tool.ts'

const LONGEST = { text: 120, title: 200, field: 120, address: 2000, reason: 400, preview: 60 }
const WHERE_OPTIONS_ARE = ' read_form lists the options.'
const MOST_FIELDS = 30
const PREVIEW_ROWS = 3

export interface RowWindow {
  offset?: number
  /** How many rows to give whole. */
  whole?: number
}

const withinBounds = (address: string | null) => (address && address.length <= LONGEST.address ? address : null)

/** A text without the parts at its ends that are given beside it. Its middle stays whole, and so keeps its sense. */
function trimmedOf(text: string, parts: string[]): string {
  const part = parts.find((it) => `${text} `.startsWith(`${it} `) || text.endsWith(` ${it}`))
  if (part === undefined) return text
  const rest = `${text} `.startsWith(`${part} `) ? text.slice(part.length) : text.slice(0, -part.length)
  return trimmedOf(rest.trim(), parts.toSpliced(parts.indexOf(part), 1))
}

/** A row that says each thing once. */
function shortRecord({ text: whole, title, url, image, fields, ...rest }: MergedRecord): MergedRecord {
  const all = Object.entries(fields).slice(0, MOST_FIELDS)
  const named = all.flatMap(([name, value]) => (isUnnamed(name) ? [] : value))
  const left = trimmedOf(whole, [title ?? [], named].flat())
  const isPrice = Number(left.replace(/[\p{Sc},]/gu, '')) === rest.price?.amount
  const text = isPrice ? '' : cut(left, LONGEST.text)
  const kept = all.filter(([name, value]) => !isUnnamed(name) || !text.includes(value))
  return {
    ...rest,
    text,
    title: title && cut(title, LONGEST.title),
    url: withinBounds(url),
    image: withinBounds(image),
    fields: Object.fromEntries(kept.map(([name, value]) => [cut(name, LONGEST.field), cut(value, LONGEST.field)])),
  }
}

function shortSite({ url, status, cause, reason, total, pages, more, plan }: SiteAnswer): SiteAnswer {
  return {
    ...{ url, status, cause, total, pages, more: more && { url: withinBounds(more.url) } },
    reason:
      reason && withAdvice(cut(reason, LONGEST.reason), cause) + (cause === 'option-gone' ? WHERE_OPTIONS_ARE : ''),
    plan: (plan as PlanReport['plan']).map(({ label, asked, sent, outcome, explanation, applied, preset }) => ({
      label: cut(label, LONGEST.field),
      ...{ outcome, applied, preset },
      sent: sent && sent !== asked ? cut(sent, LONGEST.field) : undefined,
      explanation: preset || !explanation ? undefined : cut(explanation, LONGEST.reason),
    })),
  }
}

/** Where not all fit in one answer, each site's first rows come before any site's later ones. */
function inTurns(records: MergedRecord[]): MergedRecord[] {
  const counts: number[] = []
  const ranked = records.map((record) => {
    counts[record.site] = (counts[record.site] ?? 0) + 1
    return { record, rank: counts[record.site] ?? 0 }
  })
  return ranked.sort((a, b) => a.rank - b.rank).map(({ record }) => record)
}

function siteLine(
  { status, reason, total, more, plan }: SiteAnswer,
  site: number,
  rows: number,
  prefix: string,
): string {
  const notes = (plan as PlanReport['plan']).filter(({ outcome, preset }) => outcome !== 'exact' || preset)
  return [
    `Site ${site}: ${status}, ${counted(rows, 'row')}${total === null || total === rows ? '' : ` of ${total}`}.`,
    reason && inertJson(reason),
    more && `Raise ${prefix}pages for more.`,
    notes.length > 0 && !reason && inertJson(notes),
  ]
    .filter(Boolean)
    .join(' ')
}

const jsonOf = (record: MergedRecord) => inertJson(shortRecord(record))

/**
 * The rows go once: short in `structuredContent`, or whole as text, which also serves a client that shows only text.
 * `prefix` is what this tool puts before the names of the arguments that ask for more.
 */
export function searchAnswer(search: Search, { offset = 0, whole }: RowWindow, prefix: string): CallToolResult {
  const sites = search.sites.map(shortSite)
  const rowsOf = (site: number) => search.records.filter((record) => record.site === site).length
  const summary = fitting(sites.map((site, at) => siteLine(site, at, rowsOf(at), prefix)))
  const room = MOST_CHARACTERS - inertJson([sites, summary]).length
  const fitsAtOnce = fitting(search.records.map(jsonOf), room).length === search.records.length
  const rows = (fitsAtOnce ? search.records : inTurns(search.records)).slice(offset)
  const isError = sites.every(({ status }) => status === 'failed') && !search.records.length
  const following = (shown: number) =>
    shown < rows.length ? [`${rows.length - shown} more rows: add ${prefix}offset=${offset + shown}.`] : []

  if (whole) {
    const lines = fitting(
      rows.slice(0, whole).map((row) => cut(inertJson(row), MOST_CHARACTERS)),
      room,
    )
    return { ...textResult([...summary, ...lines, ...following(lines.length)]), isError }
  }
  const records = rows.slice(0, fitting(rows.map(jsonOf), room).length).map(shortRecord)
  const titles = records.slice(0, PREVIEW_ROWS).map(({ title, text }) => cut(title ?? text, LONGEST.preview))
  const preview = `First: ${inertJson(titles)}. Rows are in structuredContent; ${prefix}whole=N gives them as text.`
  const more = following(records.length)
  const names = new Set(records.flatMap(({ fields }) => Object.keys(fields)))
  const columns = search.columns.filter(({ name }) => names.has(name))
  return {
    ...textResult([...summary, ...(records.length ? [preview] : []), ...more]),
    structuredContent: { notice: DATA_NOTICE, sites, columns, records, more: more[0] },
    isError,
  }
}
