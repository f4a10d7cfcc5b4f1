import { distance, gapX, gapY, union } from '../geometry.ts'
import type { Box } from '../snapshot.ts'
import type { Sample } from './sample.ts'

/** Where the page's list of results and its link filters are. */
export interface Neighbours {
  results: Box | undefined
  filters: Box[]
}

const NEAR = 160
const OVER = 260

function placeBy(box: Box, results: Box): string | undefined {
  if (gapX(box, results) >= 0) return gapY(box, results) < OVER ? 'beside' : undefined
  if (box.top < results.top + 40) return gapY(box, results) < OVER ? 'over' : undefined
  return box.top < results.bottom - 40 ? 'among' : gapY(box, results) < NEAR ? 'under' : undefined
}

/** Menus and ticks that say little of themselves are told by their company. */
export function surroundingsOf({ fields }: Sample, { results, filters }: Neighbours): string[] {
  if (fields.length === 0) return []
  const box = fields.map(({ control }) => control.placed?.box as Box).reduce(union)
  const place = results && placeBy(box, results)
  const traits = place ? [`${place} results`] : []
  if (filters.some((filter) => distance(box, filter) < NEAR)) traits.push('by filters')
  return traits
}
