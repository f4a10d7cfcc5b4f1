import type { ResultRecord } from '../schema/results.ts'
import type { Search } from '../schema/search.ts'
import { type CsvCell, writeCsv } from './csv.ts'

const HEADINGS = ['title', 'price', 'currency', 'url', 'image']

/** A row for each record: the columns that lead, those that every record has, its fields, and its whole text. */
export function recordsCsv<Row extends ResultRecord>(
  records: Row[],
  leading: Record<string, (record: Row) => CsvCell> = {},
): string {
  const names = [...new Set(records.flatMap(({ fields }) => Object.keys(fields)))]
  const rows = records.map((record) => {
    const { title, price, url, image, text } = record
    const fields = new Map(Object.entries(record.fields))
    const first = Object.values(leading).map((cellOf) => cellOf(record))
    return [...first, title, price?.amount, price?.currency, url, image, ...names.map((name) => fields.get(name)), text]
  })
  return writeCsv([...Object.keys(leading), ...HEADINGS, ...names, 'text'], rows)
}

export const searchCsv = ({ sites, records }: Pick<Search, 'sites' | 'records'>): string =>
  recordsCsv(records, { item: ({ item }) => item, site: ({ site }) => sites[site]?.url })
