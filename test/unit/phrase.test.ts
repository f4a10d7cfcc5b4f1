import { expect, test } from 'vitest'
import { CUE_TABLE } from '../../src/language/cues/cues.generated.ts'
import { en } from '../../src/language/cues/en.ts'
import { otherLanguages } from '../../src/language/cues/other-languages.ts'
import { Phrase } from '../../src/language/cues/phrase.ts'
import { zh } from '../../src/language/cues/zh.ts'
import { fold, nameWords } from '../../src/language/words.ts'
import { packCues } from '../../src/tools/cues/pack-cues.ts'

test('the cue words were packed as they now stand', () => {
  expect(CUE_TABLE, 'run `npm run pack:cues`').toEqual(packCues())
})

test.each(Object.entries({ en, zh, otherLanguages }))('every cue phrase of %s is found again', (_, language) => {
  const lost = Object.entries(language).flatMap(([cue, phrases]) =>
    phrases.split('|').filter((phrase) => !new Phrase(phrase).is(cue)),
  )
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
