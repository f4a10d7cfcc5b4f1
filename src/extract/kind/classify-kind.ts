import type { Analysis } from '../analyse.ts'
import type { Filter } from '../filters/find-filters.ts'
import type { Models } from '../models.ts'
import type { PageIndex } from '../page-index.ts'
import { decide, type KindVerdict } from './decide.ts'
import { KindFeatureReader } from './evidence.ts'

/** Tells the kinds of one page's forms. */
export function kindClassifier(
  page: PageIndex,
  model: Models['kinds'],
  filters: Filter[],
): (analysis: Analysis) => KindVerdict {
  const reader = new KindFeatureReader(page, filters)
  return (analysis) => decide(reader.featuresOf(analysis), model)
}
