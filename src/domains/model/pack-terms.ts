import { units } from '../../language/units.ts'
import { BASE, entryKey, expectedPlace, extendHash, HASH_START, type TermIndex, twoDigits } from './term-index.ts'

export const hashOfTerm = (term: string): number => units(term).reduce(extendHash, HASH_START)

export function packTerms(sensesByHash: ReadonlyMap<number, ReadonlySet<number>>): TermIndex {
  const entries = [...sensesByHash]
    .filter(([hash]) => hash !== HASH_START)
    .sort(([a], [b]) => expectedPlace(a, 2 ** 32) - expectedPlace(b, 2 ** 32))
    .map(([hash, senses]) => {
      if (Math.max(...senses) >= BASE ** 2) throw new RangeError('Too many concepts for a two-digit sense')
      return { hash, text: entryKey(hash) + [...senses].map(twoDigits).join('') }
    })
  const packed = entries.map((entry) => entry.text).join('')
  let place = 0
  let slack = 0
  for (const { hash, text } of entries) {
    slack = Math.max(slack, Math.abs(place - expectedPlace(hash, packed.length)))
    place += text.length
  }
  return { packed, slack }
}
