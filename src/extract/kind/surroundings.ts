import { distance, gapX, gapY, type Rect, union } from '../geometry.ts'
import type { Sample } from './sample.ts'

/** Where the page's list of results and its link filters are. */
export interface Neighbours {
  results: Rect | undefined
  filters: Rect[]
}

const NEAR = 160
const OVER = 260

function placeBy(rect: Rect, results: Rect): string | undefined {
  if (gapX(rect, results) >= 0) return gapY(rect, results) < OVER ? 'beside' : undefined
  if (rect.top < results.top + 40) return gapY(rect, results) < OVER ? 'over' : undefined
  return rect.top < results.bottom - 40 ? 'among' : gapY(rect, results) < NEAR ? 'under' : undefined
}

/** Menus and ticks that say little of themselves are told by their company. */
export function surroundingsOf({ fields }: Sample, { results, filters }: Neighbours): string[] {
  if (fields.length === 0) return []
  const rect = fields.map(({ control }) => control.placed?.rect as Rect).reduce(union)
  const place = results && placeBy(rect, results)
  const traits = place ? [`${place} results`] : []
  if (filters.some((filter) => distance(rect, filter) < NEAR)) traits.push('by filters')
  return traits
}
