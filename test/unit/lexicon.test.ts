import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { findTerms, findTermsInWord, longestMatches, sensesOf, termTable } from '../../src/language/term-table.ts'
import { tokensOf } from '../../src/language/words.ts'
import { lexiconModule } from '../../src/tools/lexicon/sections.ts'

const tableOf = (terms: string[], joint: string) =>
  termTable(
    terms.map((term) => [tokensOf(term), term]),
    joint,
  )
const sensesIn = (matches) => matches.flatMap(({ senses }) => senses)

test('the lexicon was packed as it now stands', () => {
  const isPacked = readFileSync('src/language/lexicon.generated.ts', 'utf8').includes(lexiconModule())
  expect(isPacked, 'run `npm run pack:lexicon`').toBe(true)
})

test('the matcher finds what trying every run of tokens finds', () => {
  const tokens = (maxLength: number) =>
    fc.array(fc.constantFrom('a', 'b', 'ab', 'aba', 'ba', '日', '期', 'é', '7'), { minLength: 1, maxLength })
  const property = fc.property(fc.array(tokens(3)), tokens(8), fc.constantFrom('', ' '), (terms, text, joint) => {
    const table = termTable(
      terms.map((term, at) => [term, at]),
      joint,
    )
    const expected = text.flatMap((_, start) =>
      text.slice(start).flatMap((_, size) => {
        const run = text.slice(start, start + size + 1).join(joint)
        const senses = terms.flatMap((term, at) => (term.join(joint) === run ? at : []))
        return senses.length ? { start, end: start + size + 1, senses } : []
      }),
    )
    expect(findTerms(table, text)).toEqual(expected)
  })
  fc.assert(property, { seed: 18, numRuns: 400 })
})

test('spaces count only in a table that keeps them', () => {
  expect(sensesOf(tableOf(['check in'], ''), ['checkin'])).toEqual(['check in'])
  expect(sensesOf(tableOf(['todo'], ' '), ['to', 'do'])).toEqual([])
})

test('only long terms count inside a word', () => {
  const table = tableOf(['search', 'box', '검색'], '')
  expect(sensesIn(findTermsInWord(table, 'txtsearchbox'))).toEqual(['search'])
  expect(sensesIn(findTermsInWord(table, '검색하기'))).toEqual(['검색'])
})

test('the longest term hides those that it overlaps', () => {
  const table = tableOf(['order', 'order by', 'by date', 'date'], ' ')
  expect(sensesIn(longestMatches(findTerms(table, tokensOf('Order by date'))))).toEqual(['order by', 'date'])
})
