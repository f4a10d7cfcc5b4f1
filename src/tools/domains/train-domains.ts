// Derives the shipped ontologies and the page bundle's model from the written vocabulary and the corpus.
import { corpusExamples, writtenExamples } from './examples.ts'
import { readVocabulary } from './read-vocabulary.ts'
import { writeModels } from './write-models.ts'

await writeModels(readVocabulary(), [...(await corpusExamples()), ...writtenExamples()])
