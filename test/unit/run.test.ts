import { expect, test } from 'vitest'
import { carries } from '../../src/query/traces.ts'
import { takeTurn } from '../../src/run/pace.ts'
import { rowKeeper } from '../../src/run/read-pages.ts'

const row = (text: string, url: string | null = null) => ({
  text,
  title: url,
  url,
  image: null,
  price: null,
  fields: {},
})

test.each([
  [
    'two alike on a page are two rows',
    [
      [row('a'), row('a')],
      [row('a'), row('a'), row('b')],
    ],
    ['a', 'a', 'b'],
  ],
  [
    'a row that moved down a rank is one',
    [
      [row('1. a', '/a'), row('2. b', '/b')],
      [row('3. b', '/b'), row('4. c', '/c')],
    ],
    ['1. a', '2. b', '4. c'],
  ],
  ['an old row that was drawn anew is one', [[row('a', '/a')], [row('a $2', '/a'), row('b', '/b')]], ['a', 'b']],
  [
    'rows that share a link are not one',
    [
      [row('a', '/x'), row('b', '/x')],
      [row('c', '/x'), row('d', '/x')],
    ],
    ['a', 'b', 'c', 'd'],
  ],
])('%s', (_, pages, kept) => {
  expect(pages.flatMap(rowKeeper()).map(({ text }) => text)).toEqual(kept)
})

test('the pages of a search, and the requests to a host, keep their distance', () => {
  expect([takeTurn('a', undefined, 0), takeTurn('a', undefined, 0), takeTurn('b', undefined, 0)]).toEqual([0, 40, 0])
  expect([takeTurn('b', 0, 50), takeTurn('b', 200, 1000)]).toEqual([150, 0])
})

test.each([
  ['/find?season=sp', undefined, true],
  ['/find/spring/2', undefined, true],
  ['/#/find?when=Spring', undefined, true],
  ['/api', '{"filter":{"seasons":["autumn","spring"]}}', true],
  ['/find', 'season=autumn,sp', true],
  ['/find?season=autumn', undefined, false],
  ['/find?q=spring', undefined, false],
  ['/find?when=offspring', undefined, false],
])('%s %s carries Season=Spring: %s', (path, body, expected) => {
  const trace = { name: 'season', values: ['sp', 'Spring'], taken: ['q'] }
  expect(carries({ url: `https://spring.test${path}`, body }, trace)).toBe(expected)
})
