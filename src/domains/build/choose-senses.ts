import { bestPair, sememeSimilarity } from '../../language/sememes.ts'
import type { Synset, WordNet } from '../../language/wordnet/wordnet.ts'
import type { Concept } from '../../schema/ontology.ts'
import { keyWords } from '../semantic/key-words.ts'

export interface Sense {
  synset: Synset
  /** It is a sense of the whole label, not only of its head noun. */
  whole: boolean
  /** Another of the concept's terms is among the synset's words, or the word has no other sense. */
  sure: boolean
  /** It agrees with the concept's place in our taxonomy, if it has one. */
  fits: boolean
}

const MOST_NEIGHBOURS = 25

/** The senses of the label, or else of its last noun: a "departure date" is a date. */
function sensesOf({ label, labels }: Concept, wordNet: WordNet): { synsets: Synset[]; whole: boolean } {
  const words = keyWords(labels.en ?? label)
  const synsets = wordNet.senses(words.join(' '))
  if (synsets.length) return { synsets, whole: true }
  return { synsets: words.map(wordNet.senses).findLast((senses) => senses.length) ?? [], whole: false }
}

/**
 * WordNet's first sense misleads on form words: a "make" is a brand and a "title" no rank. So each sense is scored by
 * the concept's other terms, its place in our taxonomy, the domain's other concepts, and only then by how common it is.
 */
export function chooseSenses(concepts: readonly Concept[], wordNet: WordNet): (Sense | undefined)[] {
  const options = concepts.map((concept) => sensesOf(concept, wordNet))
  const lineages = options.map(({ synsets }) => synsets.map(wordNet.lineage))

  return concepts.map((concept, position) => {
    const { synsets = [], whole = false } = options[position] ?? {}
    const terms = new Set([...concept.terms, ...concept.weakTerms])
    const kinds = new Set(wordNet.senses(concept.kind ?? '').slice(0, 3))
    const neighbours = lineages.filter((_, other) => other !== position).slice(0, MOST_NEIGHBOURS)
    const scored = synsets.map((synset, rank) => {
      const lineage = wordNet.lineage(synset)
      const named = wordNet.lemmas(synset).filter((lemma) => terms.has(lemma)).length
      const nearness = neighbours.map((senses) => bestPair([lineage], senses.slice(0, 3), sememeSimilarity) ** 2)
      const context =
        nearness.filter((value) => value < 1).reduce((sum, value) => sum + value, 0) / Math.sqrt(neighbours.length + 1)
      const ofKind = lineage.some((above) => kinds.has(above))
      const score = Math.max(0, named - 1) + Number(ofKind) + context + 0.6 / (rank + 1)
      return { synset, whole, fits: ofKind || !concept.kind, sure: named > 1 || synsets.length === 1, score }
    })
    return scored.sort((a, b) => b.score - a.score)[0]
  })
}
