import type { Weights } from '../extract/weights.ts'
import { PRICE_WEIGHTS } from './columns/price-weights.generated.ts'
import { TITLE_WEIGHTS } from './columns/title-weights.generated.ts'
import { LIST_WEIGHTS } from './lists/list-weights.generated.ts'
import { MEMBER_WEIGHTS } from './lists/member-weights.generated.ts'
import { NEXT_WEIGHTS } from './paging/next-weights.generated.ts'
import { TOTAL_WEIGHTS } from './paging/total-weights.generated.ts'

/** All that was fitted for result pages. It is no part of `MODELS`, so that the form reader does not carry it. */
export const RECORDS_MODEL = {
  lists: LIST_WEIGHTS,
  members: MEMBER_WEIGHTS,
  titles: TITLE_WEIGHTS,
  prices: PRICE_WEIGHTS,
  totals: TOTAL_WEIGHTS,
  next: NEXT_WEIGHTS,
}

export type RecordsModel = Record<keyof typeof RECORDS_MODEL, Weights>
