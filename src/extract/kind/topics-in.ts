import { TOPICS, type Topic } from '../../language/kind-words/topic.ts'
import { digitAt, EMPTY_HASH, hashOn, locate } from './packed-table.ts'

const CHARACTERS_READ = 56
const LONGEST_TERM = 21
const MOST_WORDS = 4
const MOST_IDEOGRAPHS = 7
const SHORTEST_STEM = 5
const FIRST_IDEOGRAPHIC = 0x3040

/**
 * The topics of the terms at the start of a text. At each place the longest term wins, so "order by" is no purchase.
 * The loops are plain because they run cold, once for each character.
 */
export function topicsIn(tokens: string[], terms: string): Topic[] {
  const topics: Topic[] = []
  let read = 0
  for (let word = 0, from = 0; word < tokens.length && read < CHARACTERS_READ; ) {
    const first = tokens[word] as string
    const ideographic = first.charCodeAt(0) >= FIRST_IDEOGRAPHIC
    const stem = ideographic ? 2 : SHORTEST_STEM
    // Only a term that opens a word may run on into the next words, or be shorter than a stem.
    const lastWord = Math.min(tokens.length, word + (from > 0 ? 1 : ideographic ? MOST_IDEOGRAPHS : MOST_WORDS))
    const mayBeShort = from === 0 && (first.length > 1 || ideographic || tokens.length === 1)
    let found = -1
    let nextWord = word
    let nextFrom = from + 1
    for (let at = word, hash = EMPTY_HASH, length = 0; at < lastWord; at++) {
      const token = tokens[at] as string
      for (let end = from + 1; end <= token.length && length++ < LONGEST_TERM; end++) {
        hash = hashOn(hash, token.charCodeAt(end - 1))
        if (end - from < stem && !(end === token.length && (mayBeShort || at > word))) continue
        const place = locate(terms, 1, hash)
        if (place < 0) continue
        found = place
        nextWord = at
        nextFrom = end
      }
    }
    const topic = found < 0 ? 0 : digitAt(terms, found)
    if (topic > 0) topics.push(TOPICS[topic] as Topic)
    const left = (tokens[nextWord] as string).length - nextFrom
    read += left < stem ? left + 1 : 1
    word = left < stem ? nextWord + 1 : nextWord
    from = left < stem ? 0 : nextFrom
  }
  return topics
}
