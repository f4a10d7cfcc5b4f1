import { groupBy } from '../domains/group-by.ts'
import type { ResultRecord } from '../schema/results.ts'

type Priced = Pick<ResultRecord, 'price'>

/**
 * Compares by price within a currency. Currencies follow one another, the commonest among `records` first; then come
 * prices in no known currency, and last what has no price, in either direction.
 */
export function priceOrder(records: Priced[], direction: 1 | -1 = 1): (a: Priced, b: Priced) => number {
  const named = records.flatMap(({ price }) => price?.currency ?? [])
  const commonestFirst = [...groupBy(named, String)].sort(([, a], [, b]) => b.length - a.length).map(([code]) => code)
  const currencies = [...commonestFirst, null, undefined]
  const rank = ({ price }: Priced) => currencies.indexOf(price?.currency)
  return (a, b) => rank(a) - rank(b) || direction * ((a.price?.amount ?? 0) - (b.price?.amount ?? 0))
}
