import type { HowNet } from './hownet/hownet.ts'
import type { PackedWords } from './meaning/meaning.ts'
import { openWordNet, type WordNet } from './wordnet/wordnet.ts'

/** What is known of words beyond the shipped ontologies. */
export interface Lexicon {
  wordNet: WordNet
  words: PackedWords
  hownet?: HowNet | undefined
}

let wordNet: WordNet | undefined

/** Each source is a chunk of its own, so only those who call this pay for them. */
export async function loadLexicon(hownet?: HowNet): Promise<Lexicon> {
  const [{ PACKED_WORDNET }, { VECTORS }, { GLOSSES }] = await Promise.all([
    import('./wordnet/nouns.generated.ts'),
    import('./meaning/vectors.generated.ts'),
    import('./meaning/glosses.generated.ts'),
  ])
  wordNet ??= openWordNet(PACKED_WORDNET)
  return { wordNet, words: { vectors: VECTORS, glosses: GLOSSES }, hownet }
}
