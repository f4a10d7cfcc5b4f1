import { assembleOntology } from '../../domains/build/build-ontology.ts'
import { viewsOf } from '../../domains/build/views.ts'
import { groupBy } from '../../domains/group-by.ts'
import type { Vocabulary } from '../../domains/model/compile-model.ts'
import { type DomainModel, GENERAL } from '../../domains/model/model.ts'
import { similarTermsFinder } from '../../domains/semantic/similar-terms.ts'
import { compileKnowledge, type Knowledge } from '../../domains/shipped.ts'
import type { Lexicon } from '../../language/lexicon.ts'
import { stemKey, stemsOf } from '../../language/stems.ts'
import type { Ontology } from '../../schema/ontology.ts'
import { byFold, FOLDS, foldOf, heldOutIn, trainingFor } from '../train/folds.ts'
import type { DomainExample } from './examples.ts'
import { learnPageModel } from './learn-network.ts'
import { learnVocabulary } from './learn-vocabulary.ts'
import type { Written } from './read-vocabulary.ts'

/** The words that an example is read with: those of the page, and those of its domain in matching. */
export interface Unseen {
  page: DomainModel
  knowledge: Knowledge
  ontologies: Ontology[]
  withSimilarTerms: ReturnType<typeof similarTermsFinder>
}

/** Every run of words in the forms' labels and field selectors. */
function runsIn(examples: readonly DomainExample[] = []): Set<string> {
  const texts = examples.flatMap(({ clues }) => clues.flatMap(({ label, fields = [] }) => [label ?? '', ...fields]))
  const runs = new Set<string>()
  for (const parts of texts.map((text) => stemsOf(text))) {
    for (const start of parts.keys())
      for (let end = start + 1; end <= parts.length; end++) runs.add(parts.slice(start, end).join(''))
  }
  return runs
}

/**
 * The vocabulary was written with the corpus in view. This is it without every term and topic word that, within its
 * domain, only the test forms use, as if nobody had thought of it.
 */
function withoutTermsOf(test: readonly DomainExample[], training: readonly DomainExample[], written: Written): Written {
  const [tested, trained] = [test, training].map((examples) => groupBy(examples, ({ domain }) => domain))
  function reduced(vocabulary: Vocabulary, position: number): Vocabulary {
    const unseen = runsIn(position === GENERAL ? test : tested?.get(vocabulary.domain))
    const seen = runsIn(position === GENERAL ? training : trained?.get(vocabulary.domain))
    const kept = (terms: string[]) => terms.filter((term) => seen.has(stemKey(term)) || !unseen.has(stemKey(term)))
    const concepts = vocabulary.concepts.map((concept) => ({
      ...concept,
      terms: kept(concept.terms),
      weakTerms: kept(concept.weakTerms),
    }))
    return { ...vocabulary, topics: kept(vocabulary.topics), concepts }
  }
  const page = { ...written.page, vocabularies: written.page.vocabularies.map(reduced) }
  return { ...written, vocabularies: written.vocabularies.map(reduced), page }
}

/** Gives each example the models of its fold, which know nothing that only the fold's sites could have taught. */
export function withUnseenWords(
  written: Written,
  examples: DomainExample[],
  lexicon: Lexicon,
): (DomainExample & Unseen)[] {
  const folds = byFold((fold) => {
    const training = trainingFor(fold, examples)
    const words = withoutTermsOf(heldOutIn(fold, examples), training, written)
    const vocabularies = learnVocabulary(words, training)
    const ontologies = vocabularies.map((vocabulary) => assembleOntology(vocabulary, 0, viewsOf([])))
    const page = learnPageModel(words, training)
    return ontologies.map((_, at): Unseen => {
      const knowledge = compileKnowledge(ontologies, at, words.marks)
      return { page, ontologies, knowledge, withSimilarTerms: similarTermsFinder(knowledge, lexicon) }
    })
  })
  return examples.map((example, at) => {
    const fold = folds[example.site === null ? at % FOLDS : foldOf(example.site)]
    // The glossary is last, and serves the forms of no domain.
    const domain = written.vocabularies.findIndex(({ domain }) => domain === example.domain)
    return { ...example, ...(fold?.at(domain) as Unseen) }
  })
}
