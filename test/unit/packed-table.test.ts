import fc from 'fast-check'
import { expect, test } from 'vitest'
import { byHash, packLists, packTable } from '../../src/language/pack-table.ts'
import { hashOf, listAt, lookUp } from '../../src/language/packed-table.ts'

const entriesOf = (value) =>
  fc.uniqueArray(fc.tuple(fc.string({ unit: 'grapheme' }), value), {
    selector: ([key]) => key,
    maxLength: 200,
    size: 'max',
  })

test.each([0, 89, 728, 729, 65_535])('a table gives back values up to %i, and none for other keys', (max) => {
  const readsBack = fc.property(entriesOf(fc.nat(max)), (entries) => {
    const table = packTable(byHash(entries))
    expect(entries.map(([key]) => [key, lookUp(table, hashOf(key))])).toEqual(entries)
    expect(lookUp(table, hashOf('a key that is not there'))).toBe(-1)
  })
  fc.assert(readsBack, { seed: 1, numRuns: 40 })
})

test('lists come back whole', () => {
  const readsBack = fc.property(entriesOf(fc.array(fc.nat(8099), { maxLength: 4 })), (entries) => {
    const lists = packLists(byHash(entries))
    expect(entries.map(([key]) => [key, listAt(lists, lookUp(lists, hashOf(key)))])).toEqual(entries)
  })
  fc.assert(readsBack, { seed: 2, numRuns: 40 })
})

test.each([
  [80, 8],
  [700, 25],
  [5000, 8],
])('a full table of %i values takes under %i absent keys in a million for present ones', (values, most) => {
  const table = packTable(byHash(Array.from({ length: 5000 }, (_, at) => [`term ${at}`, at % values])))
  let mistaken = 0
  for (let at = 0; at < 1_000_000; at++) if (lookUp(table, hashOf(`other ${at}`)) >= 0) mistaken++
  expect(mistaken).toBeLessThan(most)
})

test('a hash goes on from that of a beginning', () => {
  expect(hashOf('check-in', hashOf('check'), 6, 8)).toBe(hashOf('checkin'))
})

test('keys with one hash, and list items past two digits, are refused', () => {
  expect(() => byHash(Object.entries({ costarring: 1, liquid: 2 }))).toThrow('"liquid" has the hash of another key')
  expect(() => packLists(byHash([['key', [8100]]]))).toThrow('8100 does not fit')
})
