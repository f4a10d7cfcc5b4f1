/**
 * A hash table in a string, which costs nothing to load. Each slot holds three characters of its key's hash, then a
 * value of fixed width. An empty slot starts with a space.
 */
export const CHECK_WIDTH = 3
export const EMPTY_HASH = 0x811c9dc5 | 0

const FIRST_DIGIT = 40
/** How many values one character holds. */
export const DIGITS = 87

export const digitAt = (table: string, at: number): number => table.charCodeAt(at) - FIRST_DIGIT
export const digitOf = (value: number): string => String.fromCharCode(FIRST_DIGIT + value)

/** FNV-1a, a character at a time, so that a word's beginnings are hashed on the way. */
export const hashOn = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193)

export function hashOf(key: string): number {
  let hash = EMPTY_HASH
  for (let at = 0; at < key.length; at++) hash = hashOn(hash, key.charCodeAt(at))
  return hash
}

export const checkOf = (hash: number): string =>
  digitOf((hash >>> 26) & 63) + digitOf((hash >>> 20) & 63) + digitOf((hash >>> 14) & 63)

/** Where the value for a hash starts; if there is none, the complement of where its slot would start. */
export function locate(table: string, valueWidth: number, hash: number): number {
  const width = CHECK_WIDTH + valueWidth
  const slots = table.length / width
  const first = FIRST_DIGIT + (hash >>> 26)
  const step = 1 + ((hash >>> 9) % (slots - 1))
  for (let slot = (hash >>> 2) % slots; ; slot = (slot + step) % slots) {
    const at = slot * width
    const code = table.charCodeAt(at)
    if (code < FIRST_DIGIT) return ~at
    if (code === first && table.startsWith(checkOf(hash), at)) return at + CHECK_WIDTH
  }
}
