import type { AttributeTerms } from '../concepts/evidence.ts'
import { type DomainModel, domainAt, GENERAL } from '../model/model.ts'
import { oddsOfMissing, oddsOfPresent, presencesIn } from './bayes.ts'
import { positionOfBest } from './combined.ts'
import { telling } from './features.ts'

/** The Bayesian network alone: the likeliest domain, or null if none is likelier than the rest of the web. */
export function classifyByNetwork(model: DomainModel, form: readonly AttributeTerms[]): string | null {
  const presences = presencesIn(telling(model, form))
  const odds = model.baselines.map((baseline, domain) => {
    if (domain === GENERAL) return 0
    const presence = presences[domain] ?? new Map()
    return oddsOfPresent(presence) + oddsOfMissing(presence, baseline)
  })
  return domainAt(model, positionOfBest(odds))
}
