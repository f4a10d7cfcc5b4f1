import type { Evidence } from '../concepts/evidence.ts'
import { GENERAL, type Model } from '../model/model.ts'
import { bestCandidates, networkOdds, presenceOf } from './bayes.ts'
import { positionOfBest } from './combined.ts'
import { telling } from './features.ts'

/** The Bayesian network alone: the position of the likeliest domain, or of the general one if none is likelier. */
export function classifyByNetwork(model: Model, form: readonly Evidence[]): number {
  const items = telling(model, form)
  const odds = model.baselines.map((baseline, domain) =>
    domain === GENERAL ? 0 : networkOdds(presenceOf(domain, bestCandidates(domain, items)), baseline),
  )
  return positionOfBest(odds)
}
