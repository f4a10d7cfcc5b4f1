import { weigh } from '../../domains/classify/combined.ts'
import { featuresOf } from '../../domains/classify/features.ts'
import { gatherEvidence } from '../../domains/concepts/evidence.ts'
import type { Vocabulary } from '../../domains/model/compile-model.ts'
import type { Model } from '../../domains/model/model.ts'
import type { Example } from './examples.ts'
import { learnNetwork } from './learn-network.ts'
import { learnVocabulary } from './learn-vocabulary.ts'
import type { Written } from './read-vocabulary.ts'

const STEPS = 300
const RATE = 3
/** Pulls each weight towards 2, which matters only where few examples bear on it, as with addresses. */
const PRIOR = { weight: 2, pull: 0.001 }
/** Forms of no domain are mostly lone boxes, and stand twice. At full weight they would drown the others. */
const NO_DOMAIN_WEIGHT = 0.35

/** A softmax over the domains with one weight for each feature, by gradient descent. */
function fitWeights(model: Model, examples: readonly Example[]): number[] {
  const cases = examples.map(({ clues, context, domain }) => ({
    features: featuresOf(
      model,
      clues.map((clue) => gatherEvidence(model, clue)),
      context,
    ),
    right: Math.max(0, model.domains.indexOf(domain ?? '')),
    importance: (domain === null ? NO_DOMAIN_WEIGHT : 1) / examples.length,
  }))
  let weights = (cases[0]?.features.at(-1) ?? []).map(() => PRIOR.weight)
  for (let step = 0; step < STEPS; step++) {
    const gradient = weights.map((weight) => PRIOR.pull * (weight - PRIOR.weight))
    for (const { features, right, importance } of cases) {
      const odds = features.map((values) => Math.exp(weigh(values, weights)))
      const total = odds.reduce((sum, value) => sum + value)
      for (const [domain, values] of features.entries()) {
        const error = importance * ((odds[domain] ?? 0) / total - Number(domain === right))
        for (let at = 0; at < values.length; at++) gradient[at] = (gradient[at] ?? 0) + error * (values[at] ?? 0)
      }
    }
    weights = weights.map((weight, at) => Math.max(0, weight - RATE * (gradient[at] ?? 0)))
  }
  return weights.map((weight) => Math.round(weight * 100) / 100)
}

/** TEL-8's forms have no page and all have a domain. These copies keep a missing title from meaning the same. */
const untitled = (examples: readonly Example[]): Example[] =>
  examples
    .filter(({ domain }) => domain === null)
    .map((example) => ({ ...example, context: { ...example.context, title: '', addresses: [], about: '' } }))

/** The vocabularies, with the glossary last, and the page bundle's model, which leaves out the glossary and the rarer terms. */
export function train(written: Written, examples: readonly Example[]): { vocabularies: Vocabulary[]; model: Model } {
  const vocabularies = learnVocabulary(written, examples)
  const network = learnNetwork(learnVocabulary(written.page, examples).slice(0, -1), written.page.marks, examples)
  return { vocabularies, model: { ...network, weights: fitWeights(network, [...examples, ...untitled(examples)]) } }
}
