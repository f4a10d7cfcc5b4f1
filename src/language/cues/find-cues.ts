import { EMPTY_HASH, hashOf, listAt, lookUp } from '../packed-table.ts'
import type { Cue } from './cue.ts'
import { CUE_TABLE } from './cues.generated.ts'

/** A cue, and the tokens that give it. */
export interface CueMatch {
  cue: Cue
  start: number
  end: number
}

const LONGEST_IN_WORDS = 4
const LONGEST_IN_CHARACTERS = 5
const WORDS_READ = 24

export const UNSPACED = /[\u3040-\u30ff\u3400-\u9fff]/

/** By their start, and then from short to long. */
export function findCues(tokens: string[]): CueMatch[] {
  const matches: CueMatch[] = []
  const count = Math.min(tokens.length, WORDS_READ)
  for (let start = 0; start < count; start++) {
    const first = tokens[start] as string
    const unspaced = first >= '\u3040' && UNSPACED.test(first)
    const last = start + (unspaced ? LONGEST_IN_CHARACTERS : LONGEST_IN_WORDS)
    for (let end = start, hash = EMPTY_HASH; end < last && end < count; ) {
      const token = tokens[end] as string
      // No word of a cue starts with a digit.
      if (token < 'a') break
      hash = hashOf(token, unspaced || end === start ? hash : hashOf(' ', hash))
      end++
      const place = lookUp(CUE_TABLE, hash)
      if (place < 0) continue
      const cues = listAt(CUE_TABLE, place)
      for (let at = 0; at < cues.length; at++)
        matches.push({ cue: CUE_TABLE.cues[cues[at] as number] as Cue, start, end })
    }
  }
  return matches
}
