import { readInterval } from '../../../language/values/read-interval.ts'
import { priceOrder } from '../../../merge/price-order.ts'
import { daysOfText } from '../../../merge/satisfies.ts'
import type { MergedItem } from './items.ts'

export interface Order {
  /** A column's name follows "field ". */
  by: 'title' | 'price' | 'offers' | `field ${string}`
  direction: 1 | -1
}

/** The texts as numbers, if all are dates or all are amounts in one wording. As text, 1,200 comes before 900. */
function numbersOf(texts: string[]): Map<string, number> | undefined {
  const wordings = new Set(texts.map((text) => text.replace(/\d[\d.,]*/, '')))
  const readers = wordings.size === 1 ? [daysOfText, readInterval] : [daysOfText]
  const read = readers.find((reader) => texts.every((text) => reader(text)))
  return read && new Map(texts.map((text) => [text, read(text)?.low ?? 0]))
}

/** What lacks a value comes last in either direction. */
export function inOrder(items: MergedItem[], { by, direction }: Order, locale: string): MergedItem[] {
  if (by === 'price') return items.toSorted(priceOrder(items, direction))
  if (by === 'offers') return items.toSorted((a, b) => direction * (b.offers.length - a.offers.length))
  const textOf = ({ title, fields }: MergedItem) =>
    (by === 'title' ? title : fields.get(by.slice('field '.length))) ?? ''
  const numbers = by === 'title' ? undefined : numbersOf([...new Set(items.map(textOf))].filter(Boolean))
  const compare = numbers
    ? (a: string, b: string) => (numbers.get(a) ?? 0) - (numbers.get(b) ?? 0)
    : new Intl.Collator(locale, { numeric: true }).compare
  return items.toSorted((a, b) => {
    const [first, second] = [textOf(a), textOf(b)]
    return Number(!first) - Number(!second) || direction * compare(first, second)
  })
}
