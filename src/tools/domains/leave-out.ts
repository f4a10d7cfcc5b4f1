import { groupBy } from '../../domains/group-by.ts'
import type { Vocabulary } from '../../domains/model/compile-model.ts'
import { GENERAL } from '../../domains/model/model.ts'
import { hashOfTerm } from '../../domains/model/pack-terms.ts'
import { EMPTY_HASH, hashOf } from '../../language/packed-table.ts'
import { units } from '../../language/units.ts'
import type { Example } from './examples.ts'
import type { Written } from './read-vocabulary.ts'

/** The hash of every run of words in the forms' labels and field selectors. */
function runsIn(examples: readonly Example[] = []): Set<number> {
  const texts = examples.flatMap(({ clues }) => clues.flatMap(({ label, fields = [] }) => [label ?? '', ...fields]))
  const runs = new Set<number>()
  for (const parts of texts.map((text) => units(text))) {
    for (const start of parts.keys()) {
      let hash = EMPTY_HASH
      for (const unit of parts.slice(start)) {
        hash = hashOf(unit, hash)
        runs.add(hash)
      }
    }
  }
  return runs
}

/**
 * The vocabulary was written with the corpus in view. This is it without every term and topic word that, within its
 * domain, only the test forms use, as if nobody had thought of it.
 */
export function withoutTermsOf(test: readonly Example[], training: readonly Example[], written: Written): Written {
  const [tested, trained] = [test, training].map((examples) => groupBy(examples, ({ domain }) => domain))
  function reduced(vocabulary: Vocabulary, position: number): Vocabulary {
    const unseen = runsIn(position === GENERAL ? test : tested?.get(vocabulary.domain))
    const seen = runsIn(position === GENERAL ? training : trained?.get(vocabulary.domain))
    const kept = (terms: string[]) =>
      terms.filter((term) => seen.has(hashOfTerm(term)) || !unseen.has(hashOfTerm(term)))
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
