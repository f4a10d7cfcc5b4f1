import { loadLexicon } from '../../language/lexicon.ts'
import type { Stage } from '../train/stage.ts'
import { corpusExamples, type DomainExample, foreignExamples, writtenExamples } from './examples.ts'
import { learnPageModel } from './learn-network.ts'
import { type Unseen, withUnseenWords } from './leave-out.ts'
import { readVocabulary } from './read-vocabulary.ts'
import { fitConcepts, fitDomains } from './train.ts'
import { useWritten, writeModels } from './write-models.ts'

const written = readVocabulary()

export const domainsStage: Stage<'domains', DomainExample & Unseen> = {
  name: 'domains',
  async examples(models) {
    useWritten(written)
    const examples = [...(await corpusExamples(models)), ...writtenExamples(), ...(await foreignExamples(models))]
    return withUnseenWords(written, examples, await loadLexicon())
  },
  fit: (examples) => ({
    ...learnPageModel(written, examples),
    conceptWeights: fitConcepts(examples),
    domainWeights: fitDomains(examples),
  }),
  save: (model, examples) => writeModels(written, model, examples),
}
