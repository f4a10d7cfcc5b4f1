import { expect, it } from 'vitest'
import { TOPICS } from '../../src/extract/kind/topic.ts'
import { topicsIn } from '../../src/extract/kind/topics-in.ts'
import { tokensOf } from '../../src/language/words.ts'
import { termsByKey } from '../../src/tools/lexicon/sections.ts'

const topicsOf = (text: string) => topicsIn(tokensOf(text))

it('can find every term', () => {
  const terms = [...termsByKey('kind')].flatMap(([topic, list]) => (topic === 'nothing' ? [] : list))
  expect(terms.filter((term) => topicsOf(term).length !== 1)).toEqual([])
})

it('has words for every topic', () => {
  expect([...termsByKey('kind').keys()].sort()).toEqual([...TOPICS].sort())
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
