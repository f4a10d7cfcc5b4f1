import type { Phrase } from '../../language/cues/phrase.ts'

const STEM = 5
const MOST_WORDS = 8

const isShortenedIn = (word: string, { tokens }: Phrase): boolean =>
  tokens.some((part) => part.length > 2 && word.startsWith(part))

/** How much of a text is found in a control's name or id, from 0 to 1. Programmers shorten words and run them together. */
export function nameSimilarity({ tokens }: Phrase, code: Phrase): number {
  if (code.key.length < 3 || tokens.length > MOST_WORDS) return 0
  let words = 0
  let found = 0
  for (let at = 0; at < tokens.length; at++) {
    const word = tokens[at] as string
    if (word.length <= 2) continue
    words++
    if (!code.key.includes(word.slice(0, 3))) continue
    if (code.key.includes(word.slice(0, STEM)) || isShortenedIn(word, code)) found++
  }
  return found && found / words
}
