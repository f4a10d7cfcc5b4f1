import { expect, test } from 'vitest'
import { Phrase } from '../../src/language/cues/phrase.ts'
import { fold, nameWords } from '../../src/language/words.ts'
import { termsByKey } from '../../src/tools/lexicon/sections.ts'

test('every cue of the lexicon is found again', () => {
  const lost = [...termsByKey('form')].flatMap(([cue, terms]) => terms.filter((term) => !new Phrase(term).is(cue)))
  expect(lost).toEqual([])
})

test('a cue is found by whole words, wherever it stands', () => {
  const phrase = new Phrase('Min. PRICE per night:')
  expect([phrase.startsWith('min'), phrase.has('money'), phrase.is('money'), phrase.endsWith('money')]).toEqual([
    true,
    true,
    false,
    false,
  ])
  expect(phrase.without('min', 'money')).toEqual(['per', 'night'])
  expect(new Phrase('Minivan').has('min')).toBe(false)
})

test('one Chinese character counts only on its own', () => {
  expect(['日', '日本', '出版日期'].map((text) => new Phrase(text).has('day'))).toEqual([true, false, false])
  expect(new Phrase('出版日期').has('date')).toBe(true)
})

test('folding undoes width and padding', () => {
  expect(fold('书　　名（ＩＳＢＮ）')).toBe('书名(isbn)')
})

test("a programmer's name splits at symbols, digits and capitals", () => {
  expect(nameWords('ctl00$txtISBNCode_2[minPrice]')).toEqual(['ctl', 'txt', 'isbn', 'code', 'min', 'price'])
})
