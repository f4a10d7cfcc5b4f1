import type { Form } from '../../schema/page-schema.ts'
import { KINDS } from '../../schema/vocabulary.ts'
import type { KindFeatures } from './evidence.ts'
import { featuresOf } from './features.ts'
import { type KindModel, weigh } from './weigh.ts'

export type KindVerdict = Pick<Form, 'kind' | 'confidence' | 'rules'>

const SEARCH = KINDS.indexOf('search')

/** The likeliest kind. A false "search" is the costly error, so that kind must outweigh all others together. */
export function decide(evidence: KindFeatures, model: KindModel): KindVerdict {
  const chances = weigh(featuresOf(evidence), model)
  const ofSearch = chances[SEARCH] ?? 0
  if (!evidence.maySearch || ofSearch <= 0.5) chances[SEARCH] = -1
  const best = Math.max(...chances)
  return {
    kind: KINDS[chances.indexOf(best)] ?? 'other',
    confidence: Math.round(100 * (evidence.maySearch ? best : best / (1 - ofSearch || 1))) / 100,
    rules: evidence.rules,
  }
}
