import { groupBy } from '../../../domains/group-by.ts'
import { hasHan } from '../../../language/words.ts'
import { priceOrder } from '../../../merge/price-order.ts'
import type { MergedRecord } from '../../../schema/search.ts'
import { language } from '../../shared/i18n.ts'

/** One thing with its offers, the cheapest first. The rest is the best that any of them says. */
export interface MergedItem extends Pick<MergedRecord, 'url' | 'image' | 'price'> {
  /** Unlike its number, this stays the same while other rows arrive. */
  key: string
  title: string
  fields: Map<string, string>
  offers: MergedRecord[]
}

const isReadable = ({ title, text }: MergedRecord): boolean => hasHan(title ?? text) === (language === 'zh')

export function itemsOf(records: MergedRecord[]): MergedItem[] {
  const byPrice = priceOrder(records)
  return [...groupBy(records, ({ item }) => item).values()].map((listed) => {
    const offers = listed.toSorted(byPrice)
    const readableFirst = offers.toSorted((a, b) => Number(isReadable(b)) - Number(isReadable(a)))
    const [[first], [cheapest], [named]] = [listed, offers, readableFirst] as [
      [MergedRecord],
      [MergedRecord],
      [MergedRecord],
    ]
    return {
      key: `${first.site} ${first.url} ${first.text}`,
      title: named.title ?? named.text,
      url: cheapest.url,
      price: cheapest.price,
      image: readableFirst.find(({ image }) => image)?.image ?? null,
      fields: new Map(readableFirst.toReversed().flatMap(({ fields }) => Object.entries(fields))),
      offers,
    }
  })
}

/** Whether an offer costs less than another in its currency, and more than none. */
export function isCheapest({ price }: MergedRecord, { offers }: MergedItem): boolean {
  const rivals = offers.flatMap((offer) =>
    price?.currency && offer.price?.currency === price.currency ? offer.price.amount : [],
  )
  return price !== null && rivals[0] === price.amount && rivals.some((amount) => amount > price.amount)
}
