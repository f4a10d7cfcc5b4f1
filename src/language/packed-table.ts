/**
 * A hash table in ASCII strings, which costs nothing to load. The hash is perfect: a key's bucket holds a seed that
 * leads to the key's one slot. Keys are not kept, so two or three absent keys in a million pass for present ones.
 */
export interface PackedTable {
  /** Two digits for each bucket. */
  seeds: string
  /** For each slot, three digits of its key's hash and then its value. */
  slots: string
  /** How many digits a value has: one or two. */
  width: number
}

/** A table whose values are places in `lists`. A list is numbers of two digits, closed by a space. */
export interface PackedLists extends PackedTable {
  lists: string
}

/** How many values one digit holds. The lowest digit comes first. */
export const BASE = 90
export const FIRST_DIGIT = 35
export const CHECK_WIDTH = 3
const CHECKS = BASE ** CHECK_WIDTH
export const EMPTY_HASH = 0x811c9dc5 | 0

/** FNV-1a. It goes on from an earlier hash, so that a term's beginnings are hashed on the way. */
export function hashOf(text: string, hash = EMPTY_HASH, start = 0, end = text.length): number {
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193)
  return hash
}

export const bucketOf = (hash: number, buckets: number): number => (hash >>> 3) % buckets

export const slotOf = (hash: number, seed: number, slots: number): number =>
  (Math.imul(hash ^ (seed * 40_503), 0x2c1b3c6d) >>> 7) % slots

export const checkOf = (hash: number): number => (hash >>> 2) % CHECKS

function numberAt(digits: string, start: number, width: number): number {
  let number = 0
  for (let at = start + width - 1; at >= start; at--) number = number * BASE + digits.charCodeAt(at) - FIRST_DIGIT
  return number
}

/** The value under a hash, or -1. */
export function lookUp({ seeds, slots, width }: PackedTable, hash: number): number {
  const size = CHECK_WIDTH + width
  const at = size * slotOf(hash, numberAt(seeds, 2 * bucketOf(hash, seeds.length / 2), 2), slots.length / size)
  return numberAt(slots, at, CHECK_WIDTH) === checkOf(hash) ? numberAt(slots, at + CHECK_WIDTH, width) : -1
}

/** The list at a place that `lookUp` gave; an empty one for -1. */
export function listAt({ lists }: PackedLists, place: number): number[] {
  const list = []
  for (let at = place; at >= 0 && lists[at] !== ' '; at += 2) list.push(numberAt(lists, at, 2))
  return list
}
