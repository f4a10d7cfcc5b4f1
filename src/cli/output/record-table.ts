import type { ResultRecord } from '../../schema/results.ts'
import { printable } from '../terminal.ts'
import { columns } from './columns.ts'

const MOST_FIELDS = 3

type Column<Row> = [heading: string, cellOf: (record: Row) => string]

const priceOf = ({ price }: ResultRecord) => (price ? `${price.amount} ${price.currency ?? ''}`.trim() : '')

/** Records for a person: the `leading` columns, title, price, the fullest of the named fields, and the link. */
export function recordLines<Row extends ResultRecord>(
  records: Row[],
  names: string[],
  leading: Column<Row>[] = [],
): string[] {
  const filled = (name: string) => records.filter(({ fields }) => Object.hasOwn(fields, name)).length
  const cells: Column<Row>[] = [
    ...leading,
    ['Title', ({ title, text }) => title ?? text],
    ['Price', priceOf],
    ...names
      .toSorted((a, b) => filled(b) - filled(a))
      .slice(0, MOST_FIELDS)
      .map((name): Column<Row> => [name, ({ fields }) => new Map(Object.entries(fields)).get(name) ?? '']),
  ]
  const shown = cells.filter(([, cellOf]) => records.some(cellOf))
  const rows = records.map((record) => shown.map(([, cellOf]) => cellOf(record)))
  // An address is no use when it is cut, so it stands outside the columns, where a last empty one lines it up.
  const links = [records.some(({ url }) => url) ? 'Link' : '', ...records.map(({ url }) => printable(url ?? ''))]
  const lines = columns([shown.map(([heading]) => heading), ...rows].map((row) => [...row, '|']))
  return records.length ? lines.map((line, at) => (line.slice(0, -1) + links[at]).trimEnd()) : []
}
