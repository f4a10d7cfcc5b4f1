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
export const EMPTY_HASH = 0x811c9dc5 | 0

/** FNV-1a. It goes on from an earlier hash, so that a term's beginnings are hashed on the way. */
export function hashOf(text: string, hash = EMPTY_HASH, start = 0, end = text.length): number {
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193)
  return hash
}

/** Without these bits a hash is a small integer. A key's check is a remainder of it, and its bucket one of half of it. */
export const SPARE_BITS = 2

export const slotOf = (hash: number, seed: number, slots: number): number =>
  (Math.imul(hash ^ (seed * 40_503), 0x2c1b3c6d) >>> 7) % slots

const TWO_ZEROS = FIRST_DIGIT * (BASE + 1)

/** The value under a hash, or -1. It runs a thousand times a page, so it reads its digits without calls. */
export function lookUp({ seeds, slots, width }: PackedTable, hash: number): number {
  let rest = hash >>> SPARE_BITS
  const bucket = 2 * ((rest >> 1) % (seeds.length >> 1))
  const seed = seeds.charCodeAt(bucket) + seeds.charCodeAt(bucket + 1) * BASE - TWO_ZEROS
  const size = CHECK_WIDTH + width
  const start = size * slotOf(hash, seed, slots.length / size)
  let at = start
  for (; at < start + CHECK_WIDTH; rest = (rest / BASE) | 0)
    if (slots.charCodeAt(at++) !== FIRST_DIGIT + (rest % BASE)) return -1
  return slots.charCodeAt(at) + (width > 1 ? slots.charCodeAt(at + 1) * BASE - TWO_ZEROS : -FIRST_DIGIT)
}

/** The list at a place that `lookUp` gave; an empty one for -1. */
export function listAt({ lists }: PackedLists, place: number): number[] {
  const list = []
  for (let at = place; at >= 0 && lists[at] !== ' '; at += 2)
    list.push(lists.charCodeAt(at) + lists.charCodeAt(at + 1) * BASE - TWO_ZEROS)
  return list
}
