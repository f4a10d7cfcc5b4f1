import type { Lexicon } from '../language/lexicon.ts'
import { phraseOf, phraseSimilarity } from './semantic/phrase.ts'

/** How alike two words or labels are in meaning, from 0 to 1. */
export const wordSimilarity = (first: string, second: string, lexicon?: Lexicon): number =>
  phraseSimilarity(phraseOf(first, lexicon), phraseOf(second, lexicon), lexicon)
