import { describe, expect, test } from 'vitest'
import { absolute, targetOf } from '../../src/records/addresses.ts'
import { currencyReader } from '../../src/records/columns/currency.ts'
import { extractRecords } from '../../src/records/extract-records.ts'
import { Outline } from '../../src/records/outline.ts'
import type { ResultNode, ResultSnapshot } from '../../src/records/snapshot.ts'
import { Dice } from '../../src/tools/train/dice.ts'

type Tree = string | [Partial<ResultNode>, ...Tree[]]

const SITE = 'https://site.test/'
const NAMELESS = { tag: '', text: '', classes: '', names: '', label: '', href: '', image: '' }
const PLAIN = { fontSize: 16, isBold: false, isStruck: false, isInline: false, isUnseen: false, left: 0, right: 1280 }

/** A page whose every text has a line to itself. */
function snapshotOf(trees: Tree[], page: Partial<ResultSnapshot> = {}): ResultSnapshot {
  const nodes: ResultNode[] = []
  let y = 200
  function add(tree: Tree, parent: number) {
    const [own, ...children] = typeof tree === 'string' ? [{ text: `\n${tree}` }] : tree
    const node = { ...NAMELESS, ...PLAIN, parent, end: 0, top: y, bottom: 0, ...own }
    const at = nodes.push(node) - 1
    if (node.text) y += 20
    for (const child of children) add(child, at)
    Object.assign(node, { end: nodes.length, bottom: y })
  }
  add([{ tag: 'html' }, [{ tag: 'body' }, ...trees]], -1)
  return { url: SITE, base: SITE, language: 'en', currency: '', next: '', width: 1280, nodes, ...page }
}

const list = (classes: string, titles: string[]): Tree => [
  { tag: 'ul', classes },
  ...titles.map(
    (title, at): Tree => [
      { tag: 'li', classes: `${classes}-item` },
      [{ tag: 'h3' }, [{ tag: 'a', href: `/${title}` }, title]],
      [{ tag: 'p' }, `A novel of ${1850 + at}, bound in cloth, $${10 + at}.50`],
    ],
  ),
]
const NOVELS = ['Emma', 'Bleak House', 'Middlemarch', 'North and South']
const OTHERS = ['Kim', 'Dracula', 'Nostromo']
const titlesOf = ({ page }: ReturnType<typeof extractRecords>) => page.records.map(({ title }) => title)

describe('choosing a list', () => {
  const page = (titles: string[]) => snapshotOf([list('results', titles), [{ tag: 'aside' }, list('more', OTHERS)]])

  test('another can be asked for by its position', () => {
    const first = extractRecords(page(NOVELS))
    expect(titlesOf(first)).toEqual(NOVELS)
    expect(first.lists().map(({ count }) => count)).toEqual([4, 3])
    expect(titlesOf(extractRecords(page(NOVELS), { list: 1 }))).toEqual(OTHERS)
    expect(() => extractRecords(page(NOVELS), { list: 9 })).toThrow('The page has no list 9.')
  })

  test('a later page is read like the one before, however few it has', () => {
    const like = JSON.parse(JSON.stringify(extractRecords(page(NOVELS)).shape))
    expect(titlesOf(extractRecords(page(['Persuasion']), { like }))).toEqual(['Persuasion'])
  })
})

test('on any tree, records are apart, in order and alike at each reading', () => {
  const TAGS = ['div', 'li', 'a', 'tr', 'td', 'h3', 'dt', 'dd', 'img', 'button']
  const TEXTS = [
    '$5.00',
    '3 results',
    'Next',
    '1',
    '2',
    '共 9 条',
    'Year: 1999',
    'The Winter Garden',
    'İ',
    '__proto__: 1',
  ]
  let read = 0
  for (let seed = 0; seed < 150; seed++) {
    const dice = new Dice(seed)
    const grow = (depth: number): Tree =>
      !depth || dice.oneIn(5)
        ? dice.pick(TEXTS)
        : [
            { tag: dice.pick(TAGS), classes: dice.pick(['', 'item', 'price']), href: dice.pick(['', '', `/${depth}`]) },
            ...Array.from({ length: dice.below(5) }, () => grow(depth - 1)),
          ]
    const snapshot = snapshotOf([grow(4), grow(4)])
    for (const list of extractRecords(snapshot).lists().keys()) {
      const reading = extractRecords(snapshot, { list })
      const roots = reading.roots.flat()
      expect(roots.filter((at, step) => step && at < snapshot.nodes[roots[step - 1]].end)).toEqual([])
      expect(extractRecords(snapshot, { list }).page).toEqual(reading.page)
      read++
    }
  }
  expect(read).toBeGreaterThan(100)
}, 30_000)

test.each([
  ['$', {}, 'USD'],
  ['$', { url: 'https://shop.example.ca/' }, 'CAD'],
  ['$', { currency: 'NZD' }, 'NZD'],
  ['$', { language: 'zxx' }, 'USD'],
  ['$', { language: 'es' }, null],
  ['€', { currency: 'USD' }, 'EUR'],
  ['¥', { language: 'zh' }, 'CNY'],
  ['¥', {}, null],
  ['', { currency: 'GBP' }, 'GBP'],
  ['', {}, null],
])('the sign "%s" on a page with %j means %s', (sign, page, code) => {
  expect(currencyReader(new Outline(snapshotOf([], page)))(sign)).toBe(code)
})

test.each([
  ['春天の花园・双人游', 'CNY'],
  ['春のおすすめ商品', 'JPY'],
])('without a language, ¥ beside "%s" means %s', (text, code) => {
  expect(currencyReader(new Outline(snapshotOf([text], { language: '' })))('¥')).toBe(code)
})

test('addresses are of the web, without a password', () => {
  const page = snapshotOf([])
  expect(absolute('https://me:secret@site.test/a', page)).toBe(`${SITE}a`)
  expect(['javascript:go()', 'data:,a', 'file:///a', '#', '#top'].filter((href) => targetOf(href, page))).toEqual([])
  expect(targetOf('#/books/7', page)).toBe(`${SITE}#/books/7`)
})
