import { loadLexicon } from '../../language/lexicon.ts'
import type { WeightTable } from '../../language/weights.ts'
import { schemaExamples } from '../domains/examples.ts'
import { domainsStage } from '../domains/stage.ts'
import type { Stage } from '../train/stage.ts'
import { writeWeights } from '../train/write-weights.ts'
import { madeSchemas } from './made-schemas.ts'
import { trainingPools } from './pools.ts'
import { fitFields, type MatchExample, questionsOf } from './questions.ts'

export const matchingStage: Stage<'matching', MatchExample, WeightTable> = {
  name: 'matching',
  async examples(models) {
    const [corpus, lexicon] = [await domainsStage.examples(models), await loadLexicon()]
    const made = await schemaExamples('made', madeSchemas('training'), models)
    return questionsOf(trainingPools(corpus, made, lexicon, models.domains.conceptWeights))
  },
  fit: fitFields,
  save: (table) =>
    writeWeights(
      'unify/fields/weights.generated.ts',
      'FIELD_WEIGHTS',
      table,
      "In a user's own domain, and in a shipped one.",
    ),
}
