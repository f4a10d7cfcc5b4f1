import {
  BASE,
  BUCKET_SEED,
  FIRST_DIGIT,
  hashOf,
  type PackedLists,
  type PackedTable,
  placeOf,
  SPARE_BITS,
} from './packed-table.ts'

// Tighter tables take far longer to write, and unifying writes one for each domain.
const KEYS_PER_BUCKET = 4
const FULLNESS = 0.97
/** A slot has four digits while they leave this many checks. A fifth would add 4.5 KB to the page bundle. */
const FEWEST_CHECKS = 90_000

export function digitsOf(value: number, width: number): string {
  if (value >= BASE ** width) throw new RangeError(`${value} does not fit in ${width} digits of a packed table`)
  const digits = Array.from({ length: width }, (_, at) => FIRST_DIGIT + (Math.floor(value / BASE ** at) % BASE))
  return String.fromCharCode(...digits)
}

/** Finds each bucket a seed that sends its keys to free slots. The fullest go first, while there is room. */
function place(buckets: number[][], count: number): { seeds: number[]; hashes: (number | undefined)[] } | undefined {
  const seeds = buckets.map(() => 0)
  const hashes: (number | undefined)[] = new Array(count).fill(undefined)
  const fits = (keys: number[], seed: number): boolean =>
    keys.every((hash) => hashes[placeOf(hash, seed, count)] === undefined) &&
    new Set(keys.map((hash) => placeOf(hash, seed, count))).size === keys.length
  for (const [bucket, keys] of [...buckets.entries()].sort(([, a], [, b]) => b.length - a.length)) {
    let seed = 0
    while (!fits(keys, seed)) if (++seed === BASE ** 2) return undefined
    seeds[bucket] = seed
    for (const hash of keys) hashes[placeOf(hash, seed, count)] = hash
  }
  return { seeds, hashes }
}

/** Writes the table that `lookUp` reads. */
export function packTable(valuesByHash: ReadonlyMap<number, number>): PackedTable {
  const values = [...valuesByHash.values()].reduce((most, value) => Math.max(most, value), 0) + 1
  let width = 4
  while (BASE ** width < values * FEWEST_CHECKS) width++
  const checks = BASE * Math.floor(BASE ** (width - 1) / values)
  const buckets = Array.from({ length: Math.floor(valuesByHash.size / KEYS_PER_BUCKET) + 1 }, (): number[] => [])
  for (const hash of valuesByHash.keys()) buckets[placeOf(hash, BUCKET_SEED, buckets.length)]?.push(hash)
  // A space is below the first digit, so it matches no check.
  const slotFor = (hash: number | undefined): string =>
    hash === undefined
      ? ' '.repeat(width)
      : digitsOf((valuesByHash.get(hash) as number) * checks + ((hash >>> SPARE_BITS) % checks), width)
  for (let count = Math.floor(valuesByHash.size / FULLNESS) + 1; ; count = Math.ceil(count * 1.01)) {
    const placed = place(buckets, count)
    if (!placed) continue
    const seeds = placed.seeds.map((seed) => digitsOf(seed, 2)).join('')
    return { seeds, slots: placed.hashes.map(slotFor).join(''), width, checks }
  }
}

/** A table could not tell two keys with one hash apart, so they are refused. */
export function byHash<Value>(entries: Iterable<readonly [key: string, value: Value]>): Map<number, Value> {
  const values = new Map<number, Value>()
  for (const [key, value] of entries) {
    if (values.has(hashOf(key))) throw new Error(`"${key}" has the hash of another key. Drop one of them.`)
    values.set(hashOf(key), value)
  }
  return values
}

/** Writes the lists that `listAt` reads. Keys with the same list share it. */
export function packLists(listsByHash: ReadonlyMap<number, Iterable<number>>): PackedLists {
  const positionsByList = new Map<string, number>()
  const positions = new Map<number, number>()
  for (const [hash, numbers] of listsByHash) {
    const list = [...numbers].map((number) => digitsOf(number, 2)).join('')
    const position = positionsByList.get(list) ?? positionsByList.size
    positionsByList.set(list, position)
    positions.set(hash, position)
  }
  return { ...packTable(positions), lists: [...positionsByList.keys()] }
}
