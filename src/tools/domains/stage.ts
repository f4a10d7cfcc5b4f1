import type { Stage } from '../train/stage.ts'
import { corpusExamples, type Example, writtenExamples } from './examples.ts'
import { readVocabulary } from './read-vocabulary.ts'
import { train } from './train.ts'
import { useWritten, writeModels } from './write-models.ts'

const written = readVocabulary()

export const domainsStage: Stage<'domains', Example> = {
  name: 'domains',
  examples: async (models) => [...(await corpusExamples(models)), ...writtenExamples()],
  fit(examples) {
    useWritten(written)
    return train(written, examples).model
  },
  save: (model, examples) => writeModels(written, model, examples),
}
