import { units } from '../../language/units.ts'
import { BASE, entryKey, expectedPlace, extendHash, HASH_START, type TermIndex, twoDigits } from './term-index.ts'

export const hashOfTerm = (term: string): number => units(term).reduce(extendHash, HASH_START)

function checkedDigits(value: number): string {
  if (value >= BASE ** 2) throw new RangeError('The vocabulary has outgrown two-digit senses')
  return twoDigits(value)
}

export function packTerms(sensesByHash: ReadonlyMap<number, ReadonlySet<number>>): TermIndex {
  const terms = [...sensesByHash]
    .filter(([hash]) => hash !== HASH_START)
    .sort(([a], [b]) => expectedPlace(a, 2 ** 32) - expectedPlace(b, 2 ** 32))
  const index = { entries: '', slack: 0, senses: '' }
  const places = new Map<string, number>()
  for (const [position, [hash, senses]] of terms.entries()) {
    const list = `${[...senses].map(checkedDigits).join('')} `
    const place = places.get(list) ?? index.senses.length
    if (!places.has(list)) index.senses += list
    places.set(list, place)
    index.entries += entryKey(hash) + checkedDigits(place)
    index.slack = Math.max(index.slack, Math.abs(position - expectedPlace(hash, terms.length)))
  }
  return index
}
