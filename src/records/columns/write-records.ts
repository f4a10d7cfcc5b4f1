import type { ResultRecord } from '../../schema/results.ts'
import { likeliest } from '../evidence.ts'
import type { ListShape } from '../list-shape.ts'
import { countListsWith } from '../lists/template.ts'
import { best } from '../measures.ts'
import type { RecordsModel } from '../model.ts'
import type { Outline, Span } from '../outline.ts'
import { currencyReader } from './currency.ts'
import { fieldsOf } from './fields.ts'
import { addressReader } from './links.ts'
import { possiblePrices } from './prices.ts'
import { rowsOf } from './rows.ts'
import { titleNodes, wholeTitle } from './titles.ts'
import type { Taken } from './values.ts'

/** Reads the records column by column. `title` and `names` are for the shape of the list. */
export function writeRecords(outline: Outline, spans: Span[], model: RecordsModel, like?: ListShape) {
  const rows = rowsOf(outline, spans)
  const titles = titleNodes(outline, rows, model.titles, like?.title)
  const prices = possiblePrices(outline, rows, titles).map((amounts) => likeliest(amounts, model.prices))
  const [addressesOf, currencyOf] = [addressReader(outline, spans), currencyReader(outline)]

  const taken = titles.map((title, position) => {
    const stretches: Taken[] =
      title === undefined ? [] : [[outline.offsetOf(title), outline.offsetOf(outline.node(title).end)]]
    const price = prices[position]
    return price ? [...stretches, price.stretch] : stretches
  })
  const { fields, names } = fieldsOf(outline, rows, taken, like?.names)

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
  const keys = countListsWith(rows.map((row, position) => [row.keys[(titles[position] ?? -1) - row.start]]))
  return { records, title: best([...keys], ([, count]) => count)?.[0] ?? null, names }
}
