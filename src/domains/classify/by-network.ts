import type { Evidence } from '../concepts/evidence.ts'
import { domainAt, GENERAL, type Model } from '../model/model.ts'
import { bestCandidates, networkOdds, presenceOf } from './bayes.ts'
import { positionOfBest } from './combined.ts'
import { telling } from './features.ts'

/** The Bayesian network alone: the likeliest domain, or null if none is likelier than the rest of the web. */
export function classifyByNetwork(model: Model, form: readonly Evidence[]): string | null {
  const items = telling(model, form)
  const odds = model.baselines.map((baseline, domain) =>
    domain === GENERAL ? 0 : networkOdds(presenceOf(domain, bestCandidates(domain, items)), baseline),
  )
  return domainAt(model, positionOfBest(odds))
}
