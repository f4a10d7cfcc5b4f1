import type { Query } from './query.ts'
import type { EntryPredicate } from './site.ts'
import { type CatalogueEntry, type DemoSite, YUAN_PER_DOLLAR } from './site.ts'

const spellings = (row: CatalogueEntry, field: string) => String(row[field]).toLowerCase().split('|')

/** Text search in one or more fields. The mode is `all` words, `any` word, `phrase`, `starts` or `exact`. */
export function matches(fields: string | string[], text: string, mode = 'all'): EntryPredicate {
  const phrase = text.toLowerCase()
  return (row) => {
    const texts = [fields].flat().flatMap((field) => spellings(row, field))
    const holds = (part: string) => texts.some((candidate) => candidate.includes(part))
    if (!phrase) return true
    if (mode === 'exact') return texts.includes(phrase)
    if (mode === 'starts') return texts.some((candidate) => candidate.startsWith(phrase))
    if (mode === 'phrase') return holds(phrase)
    return mode === 'any' ? phrase.split(/\s+/).some(holds) : phrase.split(/\s+/).every(holds)
  }
}

export const oneOf =
  (field: string, values: string[]): EntryPredicate =>
  (row) =>
    values.length === 0 || values.some((value) => spellings(row, field).includes(value.toLowerCase()))

export const between =
  (field: string, min: string | number, max: string | number = '', scale = 1): EntryPredicate =>
  (row) => {
    const value = Number(row[field]) * scale
    return (min === '' || value >= Number(min)) && (max === '' || value <= Number(max))
  }

/** A bucket is written `10-20`, `-10` or `20-`. */
export function inBucket(field: string, bucket: string, scale = 1): EntryPredicate {
  const [min = '', max = ''] = bucket.split('-')
  return between(field, min, max, scale)
}

export const betweenYuan = (field: string, min: string, max: string) => between(field, min, max, YUAN_PER_DOLLAR)

const DAYS = ['Su', 'Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa']

/** The weekday of a YYYY-MM-DD date is among the row's `days`. A date in another format finds nothing. */
export const availableOn =
  (date: string): EntryPredicate =>
  (row) => {
    if (!date) return true
    const day = /^\d{4}-\d\d-\d\d$/.test(date) && DAYS[new Date(date).getUTCDay()]
    return typeof day === 'string' && (row.days === 'Daily|每天' || String(row.days).includes(day))
  }

/** The rows that meet every condition, ordered by the field in `sort` (`-price` for descending). */
export function search(site: DemoSite, query: Query): CatalogueEntry[] {
  const conditions = site.conditions(query)
  const rows = site.catalogue.rows.filter((row) => conditions.every((condition) => condition(row)))
  const field = query.one('sort').replace(/^-/, '')
  const direction = query.one('sort').startsWith('-') ? -1 : 1
  const order = new Intl.Collator('en', { numeric: true })
  return rows.sort((a, b) => direction * order.compare(String(a[field]), String(b[field])))
}
