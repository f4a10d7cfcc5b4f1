import { MODELS } from '../../extract/models.ts'
import type { Lexicon } from '../../language/lexicon.ts'
import { type DomainExample, schemaExamples } from '../domains/examples.ts'
import type { Unseen } from '../domains/leave-out.ts'
import { fitConcepts } from '../domains/train.ts'
import { byFold, foldOf, trainingFor } from '../train/folds.ts'
import { pairsIn, scoresOf } from './figures.ts'
import { madeSchemas } from './made-schemas.ts'
import { ownPools, type Pool, shippedPools, trainingPools } from './pools.ts'
import { fitFields, questionsOf } from './questions.ts'

const only = (set: DomainExample['set'], pool: Pool): Pool => ({
  ...pool,
  readings: pool.readings.filter(({ example }) => example.set === set),
})

/** Scores matching on sites that its words and weights have not seen, and on domains that they have not. */
export async function matchingScores(
  corpus: (DomainExample & Unseen)[],
  lexicon: Lexicon,
): Promise<[string, number[]][]> {
  const made = await schemaExamples('made', madeSchemas('training'), MODELS)
  const heldBack = await schemaExamples('made', madeSchemas('held back'), MODELS)
  const { conceptWeights } = MODELS.domains
  const questions = questionsOf(trainingPools(corpus, made, lexicon, conceptWeights))

  const folds = byFold((fold) => ({
    pools: shippedPools(corpus, lexicon, fitConcepts(trainingFor(fold, corpus))),
    weights: fitFields(trainingFor(fold, questions)),
  }))
  const bySite = (set: DomainExample['set']) =>
    folds.flatMap(({ pools, weights }, fold) =>
      pools.map((pool) => pairsIn(only(set, pool), weights, ({ example }) => foldOf(example.site ?? '') === fold)),
    )

  const without = byFold((fold) => fitFields(questions.filter(({ domain }) => foldOf(domain) !== fold)))
  const byDomain = (examples: DomainExample[], words: 'all words' | 'general words') =>
    ownPools(examples, lexicon, conceptWeights, words).map((pool) => pairsIn(pool, without[foldOf(pool.domain)] ?? {}))

  const rows = {
    'tel8.matching': bySite('tel8'),
    'forms.matching': bySite('forms'),
    'tel8.unshipped': byDomain(
      corpus.filter(({ set }) => set === 'tel8'),
      'general words',
    ),
    'made.unshipped': byDomain(made, 'general words'),
    'held-back.unshipped': byDomain(heldBack, 'general words'),
    'held-back.glossary': byDomain(heldBack, 'all words'),
  }
  return Object.entries(rows).map(([name, pairs]) => [name, scoresOf(pairs)])
}
