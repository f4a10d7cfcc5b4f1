import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { publicAddress } from '../../src/page/capture/privacy/address.ts'
import { Echoes } from '../../src/page/capture/privacy/echoes.ts'
import { spellingsOf } from '../../src/page/capture/privacy/spellings.ts'
import { isToken } from '../../src/page/capture/privacy/tokens.ts'

const SEEDED = { seed: 11, numRuns: 300 }

function echoesOf(...typed: string[]) {
  const echoes = new Echoes()
  for (const text of typed) echoes.addTyped(text)
  return echoes
}

describe('echoes', () => {
  test.each([
    ['chronic migraine', 'Results for "Chronic Migraine"', 'Results for'],
    ['chronic migraine', 'Migraine, chronic: 12 found', ', : 12 found'],
    ['chronic migraine', 'Did you mean migraine', 'Did you mean'],
    ['café noir', 'More cafe-noir', 'More'],
    ['红楼梦', '“红楼梦”的搜索结果', '的搜索结果'],
    ['a very long question about otters and rivers', 'For a very long question about…', 'For …'],
    ['books', 'Results for books', 'Results for'],
  ])('of %s are cut from %s', (typed, text, left) => {
    expect(echoesOf(typed).cut(text)).toBe(left)
  })

  test.each([
    ['title', 'Book title'],
    ['year', 'Results per year'],
    ['art', 'Departure'],
    ['1', '1 adult'],
    ['publication ethics', 'Publication year'],
    ['书名', '书名'],
  ])('of %s are not seen in %s', (typed, text) => {
    expect(echoesOf(typed).cut(text)).toBe(text)
  })

  test('are found whatever the case and the marks between the words', () => {
    const words = fc.array(fc.stringMatching(/^zq[a-z]{2,8}$/), { minLength: 1, maxLength: 8 })
    const property = fc.property(words, fc.constantFrom(' ', '+', '-', '_', ', ', ''), (query, mark) => {
      expect(echoesOf(query.join(' ')).cut(`Before ${query.join(mark).toUpperCase()} after`)).toBe('Before after')
    })
    fc.assert(property, SEEDED)
  })

  test('are found for each of 20,000 boxes', () => {
    const typed = Array.from({ length: 20_000 }, (_, at) => `otter ${at} river`)
    const echoes = echoesOf(...typed)
    expect(typed.filter((text) => echoes.cut(text) !== '')).toEqual([])
  })
})

test.each(['%E5%B0%8F%E8%AF%B4', '%D0%A1%CB%B5', '%25D0%25A1%25CB%25B5', '%u5C0F%u8BF4', '\\u5c0f\\u8bf4', '5bCP6K+0'])(
  '%s is a spelling of 小说',
  (value) => {
    expect(spellingsOf(value, 'utf-8')).toContain('小说')
  },
)

test.each([
  ['csrf_token', '', true],
  ['s', '9f8e7d6c5b4a39281706f5e4d3c2b1a0', true],
  ['Form/TransientKey', 'RBH7ODFH0Y52', true],
  ['sid', 'ab12cd34', true],
  ['to', 'ann@example.org', true],
  ['sid', '4', false],
  ['session', '2024', false],
  ['auth', 'dickens', false],
  ['tokenize', '1', false],
  ['store_id', '550e8400-e29b-41d4-a716-446655440000', false],
  ['form', 'TotalMastheadInlineSearch', false],
])('%s=%s is a token: %s', (name, value, verdict) => {
  expect(isToken(name, value)).toBe(verdict)
})

describe('a public address', () => {
  test.each([
    ['https://ann:pw@a.test/s?page=search&lang=en', 'https://a.test/s?page=search&lang=en'],
    ['https://a.test/s;jsessionid=A1?q=otter&p=2', 'https://a.test/s?p=2'],
    ['https://a.test/(S(abc))/find.aspx', 'https://a.test/find.aspx'],
    ['https://a.test/search/sea%20otter/2', 'https://a.test/search/2'],
    ['https://a.test/search/advanced', 'https://a.test/search/advanced'],
    ['https://a.test/?q=node/12', 'https://a.test/?q=node/12'],
    ['https://a.test/#/find?keyword=otter&tab=2', 'https://a.test/#/find?tab=2'],
    ['https://a.test/#access_token=abc', 'https://a.test/'],
    ['https://a.test/in?next=%2Fs%3Fq%3Dotter', 'https://a.test/in'],
    ['https://a.test/reset/9f8e7d6c5b4a39281706f5e4', 'https://a.test/reset'],
    ['https://a.test/item/9f8e7d6c5b4a39281706f5e4', 'https://a.test/item/9f8e7d6c5b4a39281706f5e4'],
    ['file:///saved/otter.html?q=otter', 'file:///saved/otter.html'],
    ['https://a.test/find.cgi?', 'https://a.test/find.cgi?'],
    ['data:text/html,otter', 'data:'],
  ])('of %s is %s', (address, cleaned) => {
    expect(publicAddress(address)).toBe(cleaned)
  })

  test('holds no query or token, at any depth of redirects', () => {
    const secret = fc.stringMatching(/^zq[a-z0-9]{4,12}$/)
    const name = fc.constantFrom('q', 'keywords', 'token', 'PHPSESSID')
    const property = fc.property(secret, name, fc.nat(3), (value, name, depth) => {
      let query = `${name}=${value}`
      for (let at = 0; at < depth; at++) query = `next=${encodeURIComponent(`/s?a=1&${query}`)}`
      expect(publicAddress(`https://a.test/s?lang=en&${query}`)).toBe('https://a.test/s?lang=en')
    })
    fc.assert(property, SEEDED)
  })

  test('is made of any text, and stays on its site', () => {
    const piece = fc.oneof(
      fc.string(),
      fc.constantFrom('%', '%E5', '%u12', '\\u', '?', '#', '&q=', '=', '/', ';', 'AbCd+/8'),
    )
    const property = fc.property(fc.array(piece), (pieces) => {
      expect(publicAddress(`https://a.test/${pieces.join('')}`)).toMatch(/^https:\/\/a\.test\//)
    })
    fc.assert(property, { ...SEEDED, numRuns: 2000 })
  })
})
