import type { Filter } from '../filters/find-filters.ts'
import type { Models } from '../models.ts'
import type { Analysis } from '../output/write-form.ts'
import type { PageIndex } from '../page-index.ts'
import { decide, type Verdict } from './decide.ts'
import { Witness } from './evidence.ts'

export type { Verdict }

/** Tells the kinds of one page's forms. */
export function kindClassifier(
  page: PageIndex,
  model: Models['kinds'],
  filters: Filter[],
): (analysis: Analysis) => Verdict {
  const witness = new Witness(page, filters)
  return (analysis) => decide(witness.evidenceOn(analysis), model)
}
