import type { Lexicon } from '../../language/lexicon.ts'
import type { Concept } from '../../schema/ontology.ts'
import { handlesOf, type Phrase, phraseOf, phraseSimilarity } from './phrase.ts'
import { Shortlist } from './shortlist.ts'

export interface Nearest {
  concept: Concept
  similarity: number
}

/** Gives a label's most similar concept. Its similarity to a concept is its best over the concept's terms. */
export function conceptFinder(
  concepts: readonly Concept[],
  lexicon?: Lexicon,
): (phrase: Phrase) => Nearest | undefined {
  const shortlist = new Shortlist<{ concept: Concept; term: Phrase }>()
  for (const concept of concepts) {
    for (const text of new Set([
      concept.label,
      concept.labels.zh ?? concept.label,
      ...concept.terms,
      ...concept.synonyms,
    ])) {
      const term = phraseOf(text, lexicon)
      shortlist.add({ concept, term }, handlesOf(term))
    }
  }
  return (phrase) => {
    let nearest: Nearest | undefined
    for (const { concept, term } of shortlist.find(handlesOf(phrase))) {
      const similarity = phraseSimilarity(phrase, term, lexicon)
      if (similarity > (nearest?.similarity ?? 0)) nearest = { concept, similarity }
    }
    return nearest
  }
}
