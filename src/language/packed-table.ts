/**
 * A hash table in ASCII strings, which costs nothing to load. The hash is perfect: a key's bucket holds a seed that
 * leads to the key's one slot. Keys are not kept, so about one absent key in `checks` passes for a present one.
 */
export interface PackedTable {
  /** Two digits for each bucket. */
  seeds: string
  /** For each slot one number: its value times `checks`, plus its key's check. */
  slots: string
  /** How many digits that number has. */
  width: number
  /** How many different checks there are. It is a multiple of `BASE`. */
  checks: number
}

/** A table whose values are positions in `lists`. A list is numbers of two digits. */
export interface PackedLists extends PackedTable {
  lists: string[]
}

/** How many values one digit holds. The lowest digit comes first. */
export const BASE = 90
export const FIRST_DIGIT = 35
export const EMPTY_HASH = 0x811c9dc5 | 0

/** FNV-1a. It goes on from an earlier hash, so that a term's beginnings are hashed on the way. */
export function hashOf(text: string, hash = EMPTY_HASH, start = 0, end = text.length): number {
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193)
  return hash
}

/** Without these bits a hash is a small integer. A key's check is a remainder of that. */
export const SPARE_BITS = 2
export const BUCKET_SEED = -1

/** Sends a hash to one of so many buckets or slots. */
export const placeOf = (hash: number, seed: number, places: number): number =>
  (Math.imul(hash ^ (seed * 40_503), 0x2c1b3c6d) >>> 7) % places

const TWO_ZEROS = FIRST_DIGIT * (BASE + 1)

/** The value under a hash, or -1. It runs a thousand times a page, so it reads its digits without calls. */
export function lookUp({ seeds, slots, width, checks }: PackedTable, hash: number): number {
  const bucket = 2 * placeOf(hash, BUCKET_SEED, seeds.length >> 1)
  const seed = seeds.charCodeAt(bucket) + seeds.charCodeAt(bucket + 1) * BASE - TWO_ZEROS
  const start = width * placeOf(hash, seed, slots.length / width)
  const check = (hash >>> SPARE_BITS) % checks
  // The lowest digit rules out nearly all absent keys.
  if (slots.charCodeAt(start) - FIRST_DIGIT !== check % BASE) return -1
  let number = 0
  for (let at = start + width - 1; at >= start; at--) number = number * BASE + slots.charCodeAt(at) - FIRST_DIGIT
  return number % checks === check ? (number - check) / checks : -1
}

/** The list at a position that `lookUp` gave; an empty one for -1. */
export function listAt({ lists }: PackedLists, position: number): number[] {
  const digits = position < 0 ? '' : (lists[position] as string)
  const list = []
  for (let at = 0; at < digits.length; at += 2)
    list.push(digits.charCodeAt(at) + digits.charCodeAt(at + 1) * BASE - TWO_ZEROS)
  return list
}
