import { phraseOf } from '../domains/semantic/phrase.ts'
import { similarTermsFinder } from '../domains/semantic/similar-terms.ts'
import { conceptsOf, type Knowledge } from '../domains/shipped.ts'
import { valueKey } from '../domains/value-meaning.ts'
import type { Lexicon } from '../language/lexicon.ts'
import { meaningReader } from '../language/meaning/meaning.ts'
import type { Weights, WeightTable } from '../language/weights.ts'
import { FIELD_WEIGHTS } from './fields/weights.generated.ts'

function remembered<Result>(compute: (text: string) => Result): (text: string) => Result {
  const results = new Map<string, Result>()
  return (text) => {
    if (!results.has(text)) results.set(text, compute(text))
    return results.get(text) as Result
  }
}

export const weightsIn = (table: WeightTable, isShipped: boolean): Weights =>
  Object.fromEntries(Object.entries(table).map(([name, row]) => [name, row[Number(isShipped)] ?? 0]))

/** What one run of matching looks up. Sites repeat each other's words, so each answer is worked out once. */
export function createMatcher(knowledge: Knowledge, lexicon?: Lexicon) {
  const concepts = conceptsOf(knowledge)
  const isShipped = concepts.some(({ share }) => share > 0)
  return {
    knowledge,
    lexicon,
    /** A shipped domain's concepts are its fields. In any other, concepts are only evidence. */
    isShipped,
    weights: weightsIn(FIELD_WEIGHTS, isShipped),
    concepts: new Map(concepts.map((concept) => [concept.id, concept])),
    phrase: remembered((label) => phraseOf(label, lexicon)),
    withSimilarTerms: similarTermsFinder(knowledge, lexicon),
    meaning: remembered(meaningReader(lexicon?.words)),
    /** By concept, then by text. */
    valueKeys: remembered((concept) => remembered((text) => valueKey(text, concept))),
  }
}

export type Matcher = ReturnType<typeof createMatcher>
