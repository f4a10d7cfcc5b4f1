import { TOPICS, type Topic } from '../../language/kind-words/topic.ts'
import { digitAt, EMPTY_HASH, hashOn, locate } from './packed-table.ts'

const TOKENS_READ = 20
const CHARACTERS_READ = 80
export const LONGEST_TERM = 21
const SHORTEST_STEM = 5
const FIRST_IDEOGRAPHIC = 0x3040
const LONGEST_IDEOGRAPHIC = 7

/** The topics of the terms in a text. At each place the longest term wins, so "order by" is no purchase. */
export function topicsIn(tokens: string[], terms: string): Topic[] {
  const topics: Topic[] = []
  const read = tokens.slice(0, TOKENS_READ)
  const letters = read.join('')
  const length = Math.min(letters.length, CHARACTERS_READ)
  const isEdge = new Uint8Array(letters.length + 1)
  let edge = 0
  isEdge[0] = 1
  for (const token of read) {
    edge += token.length
    isEdge[edge] = 1
  }
  for (let start = 0; start < length; ) {
    const ideographic = letters.charCodeAt(start) >= FIRST_IDEOGRAPHIC
    const stem = ideographic ? 2 : SHORTEST_STEM
    const last = Math.min(length, start + (ideographic ? LONGEST_IDEOGRAPHIC : LONGEST_TERM))
    const opensWord = isEdge[start] === 1
    let [topic, next] = [0, start + 1]
    for (let end = start + 1, hash = EMPTY_HASH, wordStart = start; end <= last; end++) {
      hash = hashOn(hash, letters.charCodeAt(end - 1))
      const endsWord = isEdge[end] === 1
      if (end - wordStart >= stem || (opensWord && endsWord && (end - start > 1 || ideographic || length === 1))) {
        const at = locate(terms, 1, hash)
        if (at >= 0) {
          topic = digitAt(terms, at)
          next = end
        }
      }
      if (endsWord && !opensWord) break
      if (endsWord) wordStart = end
    }
    if (topic > 0) topics.push(TOPICS[topic] as Topic)
    start = next
  }
  return topics
}
