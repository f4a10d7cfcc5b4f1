import type { HowNet } from './hownet/hownet.ts'
import { openWordNet, type WordNet } from './wordnet/wordnet.ts'

/** What is known of words beyond the shipped ontologies. */
export interface Lexicon {
  wordNet: WordNet
  hownet?: HowNet | undefined
}

let wordNet: WordNet | undefined

/** WordNet is a chunk of its own, so only those who call this pay for it. */
export async function loadLexicon(hownet?: HowNet): Promise<Lexicon> {
  const { PACKED_WORDNET } = await import('./wordnet/nouns.generated.ts')
  wordNet ??= openWordNet(PACKED_WORDNET)
  return { wordNet, hownet }
}
