import { CHECK_WIDTH, checkOf, hashOf, locate } from '../../extract/kind/packed-table.ts'

const isPrime = (number: number): boolean => {
  for (let divisor = 2; divisor * divisor <= number; divisor++) if (number % divisor === 0) return false
  return true
}

/** Writes the table that `locate` reads. A fuller one is smaller, but slower to say that a key is absent. */
export function packTable(entries: Map<string, string>, valueWidth: number, fullness: number): string {
  const width = CHECK_WIDTH + valueWidth
  // With a prime number of slots, every step size visits them all.
  let slots = Math.ceil(entries.size / fullness) + 2
  while (!isPrime(slots)) slots++
  let table = ' '.repeat(slots * width)
  for (const [key, value] of entries) {
    const hash = hashOf(key)
    const at = ~locate(table, valueWidth, hash)
    if (at < 0) throw new Error(`"${key}" has the hash of another key. Drop it, or change how full the table is.`)
    table = table.slice(0, at) + checkOf(hash) + value + table.slice(at + width)
  }
  return table
}
