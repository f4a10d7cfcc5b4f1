import { GENERAL } from '../domains/model/model.ts'
import { nearestConcept } from '../domains/semantic/nearest-concept.ts'
import { phraseOf } from '../domains/semantic/phrase.ts'
import { conceptsOf, type Knowledge } from '../domains/shipped.ts'
import { valueKey } from '../domains/value-meaning.ts'
import type { Lexicon } from '../language/lexicon.ts'

function remembered<Result>(compute: (text: string) => Result): (text: string) => Result {
  const results = new Map<string, Result>()
  return (text) => {
    if (!results.has(text)) results.set(text, compute(text))
    return results.get(text) as Result
  }
}

/** What one run of matching looks up. Sites repeat each other's words, so each answer is worked out once. */
export function createMatcher(knowledge: Knowledge, lexicon?: Lexicon) {
  const concepts = conceptsOf(knowledge)
  const phrase = remembered((label) => phraseOf(label, lexicon))
  const ontologies = [knowledge.domain, GENERAL].flatMap((position) => knowledge.ontologies[position] ?? [])
  return {
    knowledge,
    lexicon,
    concepts: new Map(concepts.map((concept) => [concept.id, concept])),
    phrase,
    nearest: remembered((label) =>
      ontologies
        .flatMap((ontology) => nearestConcept(phrase(label), ontology, lexicon) ?? [])
        .sort((a, b) => b.similarity - a.similarity)
        .at(0),
    ),
    /** By concept, then by text. */
    valueKeys: remembered((concept) => remembered((text) => valueKey(text, concept))),
  }
}

export type Matcher = ReturnType<typeof createMatcher>
