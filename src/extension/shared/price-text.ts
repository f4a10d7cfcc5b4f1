import type { ResultRecord } from '../../schema/results.ts'
import { locale } from './i18n.ts'

const formats = new Map<string | null, Intl.NumberFormat>()

export function priceText({ amount, currency }: NonNullable<ResultRecord['price']>): string {
  const format = formats.get(currency) ?? new Intl.NumberFormat(locale, currency ? { style: 'currency', currency } : {})
  formats.set(currency, format)
  return format.format(amount)
}
