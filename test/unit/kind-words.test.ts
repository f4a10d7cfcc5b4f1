import fc from 'fast-check'
import { expect, it } from 'vitest'
import { terms } from '../../src/extract/kind/model.generated.json'
import { hashOf, locate } from '../../src/extract/kind/packed-table.ts'
import { topicsIn } from '../../src/extract/kind/topics-in.ts'
import { Phrase } from '../../src/language/cues/phrase.ts'
import { packTable } from '../../src/tools/kinds/pack-table.ts'
import { packTerms, topicsByTerm } from '../../src/tools/kinds/pack-terms.ts'

const topicsOf = (text: string) => topicsIn(new Phrase(text).tokens, terms)

it('was trained on the words as they now stand', () => {
  expect(terms === packTerms(), 'run `npm run train:kinds`').toBe(true)
})

it('can find every term', () => {
  const lost = [...topicsByTerm()].filter(([term, topic]) => topic !== 'nothing' && topicsOf(term).join() !== topic)
  expect(lost).toEqual([])
})

it.each([
  ['Sign-Up', ['signUp']],
  ['txtsearchbox', ['search']],
  ['Volltextsuche', ['search']],
  ['Research', []],
  ['Order by', ['sort']],
  ['Order', ['buy']],
  ['q', ['keyword']],
  ['Q & A', []],
  ['passage', []],
  ['請輸入關鍵字', ['keyword']],
  ['重置密码', ['recover']],
  ['重　置', ['clear']],
  ['검색하기', ['search']],
])('reads "%s" as %j', (text, topics) => {
  expect(topicsOf(text)).toEqual(topics)
})

it('reads back from a packed table what was put in', () => {
  const entries = fc.uniqueArray(fc.tuple(fc.string({ unit: 'grapheme' }), fc.stringMatching(/^[a-z]{2}$/)), {
    selector: ([key]) => key,
    maxLength: 60,
  })
  const readsBack = fc.property(entries, (pairs) => {
    const table = packTable(new Map(pairs), 2, 0.9)
    for (const [key, value] of pairs) expect(table.slice(locate(table, 2, hashOf(key))).slice(0, 2)).toBe(value)
    expect(locate(table, 2, hashOf('a key that is not there'))).toBeLessThan(0)
  })
  fc.assert(readsBack, { seed: 1 })
})
