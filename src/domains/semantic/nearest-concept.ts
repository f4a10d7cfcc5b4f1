import type { Lexicon } from '../../language/lexicon.ts'
import type { Concept, Ontology } from '../../schema/ontology.ts'
import { generalConcept } from '../shipped.ts'
import { handlesOf, phraseOf, phraseSimilarity, type TermPhrase } from './phrase.ts'
import { Shortlist } from './shortlist.ts'

export interface Nearest {
  concept: Concept
  similarity: number
}

type Terms = Shortlist<{ concept: Concept; term: TermPhrase }>

const indexes = new WeakMap<Ontology, { lexicon: Lexicon | undefined; terms: Terms }>()

function termsOf(ontology: Ontology, lexicon?: Lexicon): Terms {
  const known = indexes.get(ontology)
  if (known && known.lexicon?.wordNet === lexicon?.wordNet && known.lexicon?.hownet === lexicon?.hownet)
    return known.terms

  const terms: Terms = new Shortlist()
  for (const concept of ontology.concepts) {
    const { id, label, labels, synonyms } = concept
    // A concept such as price is listed in its domains without the words that the general one has.
    const texts = [label, labels.zh ?? label, ...concept.terms, ...(generalConcept(id)?.terms ?? []), ...synonyms]
    for (const text of new Set(texts)) {
      const term = phraseOf(text, lexicon)
      terms.add({ concept, term }, handlesOf(term))
    }
  }
  indexes.set(ontology, { lexicon, terms })
  return terms
}

/** A label's most similar concept. Its similarity to a concept is its best over the concept's terms. */
export function nearestConcept(phrase: TermPhrase, ontology: Ontology, lexicon?: Lexicon): Nearest | undefined {
  let nearest: Nearest | undefined
  for (const { concept, term } of termsOf(ontology, lexicon).find(handlesOf(phrase))) {
    const similarity = phraseSimilarity(phrase, term, lexicon)
    if (similarity > (nearest?.similarity ?? 0)) nearest = { concept, similarity }
  }
  return nearest
}
