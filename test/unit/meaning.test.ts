import fc from 'fast-check'
import { expect, test } from 'vitest'
import { loadLexicon } from '../../src/language/lexicon.ts'
import { meaningReader } from '../../src/language/meaning/meaning.ts'
import { cosine } from '../../src/language/meaning/vectors.ts'
import { lineAfter, sortedLines } from '../../src/language/sorted-lines.ts'

const meaningOf = meaningReader((await loadLexicon()).words)

test('sorted lines give back the rest of every key and of no other', () => {
  const key = fc.stringMatching(/^[a-c一二]{1,3}$/)
  const property = fc.property(fc.dictionary(key, fc.stringMatching(/^[a-z:]{0,9}$/)), key, (entries, other) => {
    const text = sortedLines(new Map(Object.entries(entries)))
    for (const asked of [...Object.keys(entries), other]) expect(lineAfter(text, asked)).toBe(entries[asked])
  })
  fc.assert(property, { seed: 4, numRuns: 300 })
})

test.each([
  ['sofa', 'couch', 'lamp'],
  ['Harbours', 'port', 'price'],
  ['葡萄品种', 'grape variety', 'wine region'],
  ['難度', 'difficulty', 'duration'],
])('%s is more like %s than %s', (text, near, far) => {
  const like = (other: string) => cosine(meaningOf(text).vector, meaningOf(other).vector)
  expect(like(near)).toBeGreaterThan(like(far) + 0.2)
})
