import { EMPTY_HASH, hashOf, listAt, lookUp, type PackedLists } from '../../language/packed-table.ts'
import { isCharacter } from '../../language/units.ts'

/** Each term's senses. Units are hashed with nothing between them, so "check in" and "checkin" are one term. */
export type TermIndex = PackedLists

/** A term found in a list of units. */
export interface Match {
  start: number
  end: number
  senses: number[]
}

const MOST_WORDS = 5
const MOST_CHARACTERS = 8

/** Every run of units that is a term, by its start and then from short to long. */
export function findTerms(index: TermIndex, units: readonly string[], longestRun?: number): Match[] {
  const matches: Match[] = []
  const count = units.length
  for (let start = 0; start < count; start++) {
    const last = start + (longestRun ?? (isCharacter(units[start] as string) ? MOST_CHARACTERS : MOST_WORDS))
    for (let end = start, hash = EMPTY_HASH; end < last && end < count; ) {
      hash = hashOf(units[end++] as string, hash)
      const place = lookUp(index, hash)
      if (place >= 0) matches.push({ start, end, senses: listAt(index, place) })
    }
  }
  return matches
}

/** The senses of exactly these units. */
export const findTerm = (index: TermIndex, units: readonly string[]): number[] =>
  listAt(index, lookUp(index, hashOf(units.join(''))))

type Span = Pick<Match, 'start' | 'end'>

/** As "record label" holds "label". */
export const holds = (outer: Span, inner: Span): boolean =>
  outer !== inner && outer.start <= inner.start && outer.end >= inner.end

export const isInside = (match: Match, matches: readonly Match[]): boolean =>
  matches.length > 1 && matches.some((other) => holds(other, match))
