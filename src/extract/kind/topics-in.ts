import { TOPICS, type Topic } from '../../language/kind-words/topic.ts'
import { EMPTY_HASH, hashOf, lookUp, type PackedTable } from '../../language/packed-table.ts'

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
export function topicsIn(tokens: string[], terms: PackedTable): Topic[] {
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
      const size = token.length
      for (let hashed = from, end = Math.min(size, from + stem); end <= size; hashed = end++) {
        length += end - hashed
        if (length > LONGEST_TERM) break
        hash = hashOf(token, hash, hashed, end)
        const topic = end - from >= stem || mayBeShort || at > word ? lookUp(terms, hash) : -1
        if (topic < 0) continue
        found = topic
        nextWord = at
        nextFrom = end
      }
    }
    if (found > 0) topics.push(TOPICS[found] as Topic)
    const left = (tokens[nextWord] as string).length - nextFrom
    read += left < stem ? left + 1 : 1
    word = left < stem ? nextWord + 1 : nextWord
    from = left < stem ? 0 : nextFrom
  }
  return topics
}
