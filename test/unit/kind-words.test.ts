import { expect, it } from 'vitest'
import { KIND_MODEL } from '../../src/extract/kind/model.generated.ts'
import { topicsIn } from '../../src/extract/kind/topics-in.ts'
import { Phrase } from '../../src/language/cues/phrase.ts'
import { packTerms, topicsByTerm } from '../../src/tools/kinds/pack-terms.ts'

const { terms } = KIND_MODEL
const topicsOf = (text: string) => topicsIn(new Phrase(text).tokens, terms)

it('was trained on the words as they now stand', () => {
  expect(terms, 'run `npm run train -- kinds`').toEqual(packTerms())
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
