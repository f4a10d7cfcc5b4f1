import { isCharacter } from '../../language/units.ts'

/**
 * Thousands of terms in ASCII strings that need no unpacking. An entry is four digits of the term's hash and two of the
 * place of its senses. Entries are sorted by hash, so a hash tells where to look, give or take `slack` entries.
 */
export interface TermIndex {
  entries: string
  slack: number
  /** Lists of two-digit senses, each closed by a space. */
  senses: string
}

/** A term found in a list of units. */
export interface Match {
  start: number
  end: number
  senses: number[]
}

export const BASE = 90
const FIRST_DIGIT = 35
const ENTRY = 6
const MOST_WORDS = 5
const MOST_CHARACTERS = 8

export const HASH_START = 0x811c9dc5

/** FNV-1a. Units are hashed with nothing between them, so "check in" and "checkin" are one term. */
export function extendHash(hash: number, unit: string): number {
  let extended = hash
  for (let at = 0; at < unit.length; at++) extended = Math.imul(extended ^ unit.charCodeAt(at), 0x01000193)
  return extended >>> 0
}

export const twoDigits = (value: number): string =>
  String.fromCharCode(FIRST_DIGIT + (value % BASE), FIRST_DIGIT + (Math.floor(value / BASE) % BASE))

const numberAt = (digits: string, at: number): number =>
  digits.charCodeAt(at) - FIRST_DIGIT + (digits.charCodeAt(at + 1) - FIRST_DIGIT) * BASE

export const entryKey = (hash: number): string => twoDigits(hash) + twoDigits(Math.floor(hash / BASE ** 2))

/** The multiplication spreads the hashes of short terms, whose high bits are alike. */
export const expectedPlace = (hash: number, count: number): number =>
  Math.floor(((Math.imul(hash, 0x9e3779b1) >>> 0) / 2 ** 32) * count)

function sensesOf({ entries, slack, senses }: TermIndex, hash: number): number[] | undefined {
  const place = expectedPlace(hash, entries.length / ENTRY)
  const nearby = entries.slice(place > slack ? (place - slack) * ENTRY : 0, (place + slack + 1) * ENTRY)
  const key = entryKey(hash)
  let found = nearby.indexOf(key)
  while (found > 0 && found % ENTRY) found = nearby.indexOf(key, found + 1)
  if (found < 0) return undefined
  const list = []
  for (let at = numberAt(nearby, found + key.length); senses[at] !== ' '; at += 2) list.push(numberAt(senses, at))
  return list
}

/** Every run of units that is a term, by its start and then from short to long. */
export function findTerms(index: TermIndex, units: readonly string[], longestRun?: number): Match[] {
  const matches: Match[] = []
  for (let start = 0; start < units.length; start++) {
    const run = longestRun ?? (isCharacter(units[start] ?? '') ? MOST_CHARACTERS : MOST_WORDS)
    const last = Math.min(units.length, start + run)
    let hash = HASH_START
    for (let end = start + 1; end <= last; end++) {
      hash = extendHash(hash, units[end - 1] ?? '')
      const senses = sensesOf(index, hash)
      if (senses) matches.push({ start, end, senses })
    }
  }
  return matches
}

/** The senses of exactly these units. */
export const findTerm = (index: TermIndex, units: readonly string[]): number[] =>
  sensesOf(index, units.reduce(extendHash, HASH_START)) ?? []

/** As "record label" holds "label". */
export const holds = (outer: Match, inner: Match): boolean =>
  outer !== inner && outer.start <= inner.start && outer.end >= inner.end

export const isInside = (match: Match, matches: readonly Match[]): boolean =>
  matches.some((other) => holds(other, match))
