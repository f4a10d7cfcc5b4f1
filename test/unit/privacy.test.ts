import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { publicAddress } from '../../src/page/capture/privacy/address.ts'
import { isConstant } from '../../src/page/capture/privacy/constants.ts'
import { PrivateWords } from '../../src/page/capture/privacy/private-words.ts'
import { visitOf } from '../../src/page/capture/privacy/visit.ts'

const SEEDED = { seed: 11, numRuns: 300 }

function wordsOf(...typed: string[]) {
  const words = new PrivateWords()
  for (const text of typed) words.add(text)
  return words
}

describe('private words', () => {
  test.each([
    ['chronic migraine', 'Results for "Chronic Migraine"', 'Results for'],
    ['divorce lawyers', 'Divorce Lawyer listings', 'listings'],
    ['café noir', 'More cafe-noir', 'More'],
    ['红楼梦', '“红楼梦”的搜索结果', '的搜索结果'],
    ['癌', '“癌”的搜索结果', '的搜索结果'],
    ['우울증', '우울증에 대한', '에 대한'],
    ['เริม', 'ผลการค้นหาเริม', 'ผลการค้นหา'],
  ])('of %s are cut from %s', (typed, text, left) => {
    expect(wordsOf(typed).cut(text)).toBe(left)
  })

  test.each([
    ['title', 'Book title'],
    ['art', 'Departure'],
    ['1', '1 adult'],
    ['书名', '书名'],
    ['红楼梦', '楼层'],
  ])('of %s are not seen in %s', (typed, text) => {
    expect(wordsOf(typed).cut(text)).toBe(text)
  })

  test('are found whatever the case and the marks between the words', () => {
    const words = fc.array(fc.stringMatching(/^zq[a-z]{3,8}$/), { minLength: 1, maxLength: 8 })
    const property = fc.property(words, fc.constantFrom(' ', '+', '-', '_', ', ', ''), (query, mark) => {
      expect(wordsOf(query.join(' ')).cut(`Before ${query.join(mark).toUpperCase()} after`)).toBe('Before after')
    })
    fc.assert(property, SEEDED)
  })

  test('are found for each of 20,000 boxes', () => {
    const typed = Array.from({ length: 20_000 }, (_, at) => `otter ${at + 1000} river`)
    const words = wordsOf(...typed)
    expect(typed.filter((text) => words.cut(text) !== '')).toEqual([])
  })
})

describe('a hidden value', () => {
  const visit = visitOf({
    address: 'https://a.test/',
    headings: [],
    typed: ['sea otters'],
    presets: [],
    boxNames: new Set(['t']),
    choiceNames: new Set(),
  })

  test.each([
    'lang=en',
    'sid=4',
    'session=2024',
    'auth=dickens',
    'tokenize=1',
    'passwordless=1',
    'secretariat=health',
    'store_id=550e8400-e29b-41d4-a716-446655440000',
    'form=TotalMastheadInlineSearch',
    'title=Special:Search',
    'utf8=✓',
    'op=高级搜索',
  ])('%s is a constant', (pair) => {
    expect(isConstant(...pair.split('='), visit)).toBe(true)
  })

  test.each([
    'csrf_token=',
    's=9f8e7d6c5b4a39281706f5e4d3c2b1a0',
    'Form/TransientKey=RBH7ODFH0Y52',
    'sid=ab12cd34',
    'x=aGVycGVz',
    'x=%D0%A1%CB%B5',
    'x={"a":1}',
    'x=otter',
    't=beaver',
    'oq=beaver',
    'to=ann@example.org',
    'userName=ann',
    'x=Anna Kowalczyk',
    'x=张伟',
    'x=8841273',
    'x=+48 601 234 567',
    'x=203.0.113.9',
    'x=2001:db8::7',
    'x=51.50735',
    'x=51.5,-0.12',
    'x=1984-03-09',
  ])('%s is withheld', (pair) => {
    expect(isConstant(...pair.split('='), visit)).toBe(false)
  })
})

describe('a public address', () => {
  test.each([
    ['https://ann:pw@a.test/s?page=search&lang=en', 'https://a.test/s?page=search&lang=en'],
    ['https://a.test/s;jsessionid=A1?q=otter&p=2', 'https://a.test/s?p=2'],
    ['https://a.test/search;lang=en;view=list', 'https://a.test/search;lang=en;view=list'],
    ['https://a.test/(S(abc))/find.aspx', 'https://a.test/find.aspx'],
    ['https://a.test/search/otter/2', 'https://a.test/search/'],
    ['https://a.test/search/books/otter', 'https://a.test/search/books/'],
    ['https://a.test/search/advanced', 'https://a.test/search/advanced'],
    ['https://a.test/forum/search.php?q=php', 'https://a.test/forum/search.php'],
    ['https://a.test/acme/widgets/issues?state=open', 'https://a.test/acme/widgets/issues'],
    ['https://a.test/users/annak/orders', 'https://a.test/users/'],
    ['https://a.test/~annak/', 'https://a.test/'],
    ['https://a.test/results?lastname=Kowalczyk&anything=else', 'https://a.test/results'],
    ['https://a.test/?q=node/12', 'https://a.test/?q=node/12'],
    ['https://a.test/#/find?keyword=otter&tab=2', 'https://a.test/#/find?tab=2'],
    ['https://a.test/#access_token=abc', 'https://a.test/'],
    ['https://a.test/in?next=%2Fs%3Fq%3Dotter', 'https://a.test/in'],
    ['https://a.test/reset/MTIz/9f8e7d6c5b4a39281706f5e4', 'https://a.test/reset/'],
    ['https://a.test/F/9f8e7d6c5b4a39281706f5e4', 'https://a.test/F/'],
    ['file:///saved/otter.html?q=otter', 'file:///saved/otter.html'],
    ['https://a.test/find.cgi?', 'https://a.test/find.cgi?'],
    ['data:text/html,otter', 'data:'],
  ])('of %s is %s', (address, kept) => {
    expect(publicAddress(address)).toBe(kept)
  })

  test('holds no value of an unknown parameter, at any depth of redirects', () => {
    const secret = fc.stringMatching(/^zq[a-z0-9]{4,12}$/)
    const name = fc.oneof(fc.constantFrom('q', 'token', 'PHPSESSID'), secret)
    const property = fc.property(secret, name, fc.nat(3), (value, name, depth) => {
      let query = `${name}=${value}`
      for (let at = 0; at < depth; at++) query = `page=${encodeURIComponent(`/s?a=1&${query}`)}`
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
