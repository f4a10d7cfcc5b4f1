import type { ResultRecord } from '../../schema/results.ts'
import { likeliest } from '../evidence.ts'
import type { ListShape } from '../list-shape.ts'
import { tally } from '../lists/template.ts'
import { best } from '../measures.ts'
import type { RecordsModel } from '../model.ts'
import type { Outline, Span } from '../outline.ts'
import { fieldsOf } from './fields.ts'
import { addressReader } from './links.ts'
import { currencyReader, possiblePrices } from './prices.ts'
import { rowsOf } from './rows.ts'
import { titleNodes, wholeTitle } from './titles.ts'

/** The most characters that a price's sign and unit add to its digits. */
const SIGN = 5

/** Reads the records column by column. `title` and `names` are for the shape of the list. */
export function writeRecords(outline: Outline, spans: Span[], model: RecordsModel, like?: ListShape) {
  const rows = rowsOf(outline, spans)
  const titles = titleNodes(outline, rows, model.titles, like?.title)
  const prices = possiblePrices(outline, rows, titles).map((amounts) => likeliest(amounts, model.prices))
  const [addressesOf, currencyOf] = [addressReader(outline, spans), currencyReader(outline)]

  function isTaken(position: number, at: number): boolean {
    const [title, price] = [titles[position], prices[position]]
    if (title !== undefined && at >= title && at < outline.node(title).end) return true
    return (
      price !== undefined && outline.offsetOf(at) >= price.from - SIGN && outline.offsetOf(at + 1) <= price.to + SIGN
    )
  }
  const { fields, names } = fieldsOf(outline, rows, isTaken, like?.names)

  const records = rows.map((row, position): ResultRecord => {
    const [title, price] = [titles[position], prices[position]]
    const sign = price && (price.sign || (row.headings[price.node - row.start] ?? ''))
    return {
      text: outline.textOf(row),
      title: title === undefined ? null : wholeTitle(outline, row, title),
      ...addressesOf(row, title),
      price: price ? { amount: price.value, currency: currencyOf(sign ?? '') } : null,
      fields: fields[position] ?? {},
    }
  })
  const keys = tally(rows.map((row, position) => [row.keys[(titles[position] ?? -1) - row.start]]))
  return { records, title: best([...keys], ([, count]) => count)?.[0] ?? null, names }
}
