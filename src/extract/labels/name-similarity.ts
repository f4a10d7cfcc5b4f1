import type { Phrase } from '../../language/cues/phrase.ts'

const STEM = 4

/** How much of a text is found in a control's name or id, from 0 to 1. Programmers shorten words and run them together. */
export function nameSimilarity(text: Phrase, code: Phrase): number {
  const words = text.tokens.filter((word) => word.length > 2)
  if (words.length === 0 || words.length > 8) return 0
  const { key, tokens } = code
  let found = 0
  for (const word of words) {
    if (key.includes(word.slice(0, STEM + 1)) || tokens.some((part) => part.length > 2 && word.startsWith(part)))
      found++
  }
  return found / words.length
}
