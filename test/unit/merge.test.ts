import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { merge } from '../../src/merge/merge.ts'
import { priceOrder } from '../../src/merge/price-order.ts'
import { searchCsv } from '../../src/merge/records-csv.ts'
import { planSites } from '../../src/query/plan/plan-sites.ts'
import { box, field, select, site, unifiedOver } from '../support/made-forms.ts'
import { BUCKETS, one, price, USD } from '../support/plans.ts'
import { answersOf, row } from '../support/result-rows.ts'

const merged = (...sites) => merge(answersOf(sites), 'books')
const items = (...sites) => merged(...sites).records.map(({ item }) => item)
const at = (url) => ({ url })
const AUSTEN = { Author: 'Jane Austen' }

describe('offers', () => {
  test.each([
    ['ISBN-10 and ISBN-13', row('Emma', 5, { ISBN: '0-14-143958-0' }), row('爱玛', 6, { 书号: '9780141439587' })],
    [
      'an ISBN in the text',
      row('Emma', 5, { a: 'ISBN: 0141439580' }),
      row('Emma: a novel', 6, { b: '978-0-14-143958-7' }),
    ],
    ['a DOI', row('On X', null, { a: 'doi:10.1000/AB.1.' }), row('X', null, {}, at('https://doi.org/10.1000/ab.1'))],
    [
      'an address',
      row('A', 5, {}, at('https://www.a.test/p/1?utm_source=x')),
      row('B', 6, {}, at('http://a.test/p/1/')),
    ],
    ['a title', row('The Pride & Prejudice'), row('PRIDE AND PREJUDICE (Paperback)')],
    ['a name turned round', row('Emma', 5, AUSTEN), row('Emma', 6, { Writer: 'Austen, J.' })],
    ['a name in no named column', row('Emma', 5, AUSTEN), row('Emma', 6, { a: 'by Jane Austen', b: 'Green Books' })],
    ['Chinese in both scripts', row('《吶喊》', 5, { 作者: '魯迅 著' }), row('呐喊（精装）', 6, { 著者: '[中] 鲁迅' })],
    ['a capacity spelled two ways', row('Pixel 9 128GB'), row('Pixel 9 (128 GB)')],
    [
      'what differs by seller',
      row('Emma', 5, { Condition: 'New', Seller: 'Al' }),
      row('Emma', 6, { Condition: 'Used', Seller: 'Bo' }),
    ],
    ['a year and its day', row('Emma', 5, { Year: '2003' }), row('Emma', 6, { Year: 'May 6, 2003' })],
  ])('are one thing by %s', (_, a, b) => expect(items([a], [b])).toEqual([0, 0]))

  test.each([
    ['ISBN', row('Emma', 5, { ISBN: '9780141439587' }), row('Emma', 5, { ISBN: '9780141439518' })],
    ['title, with a placeholder for an ISBN', row('A', 5, { ISBN: '0000000000' }), row('B', 5, { ISBN: '0000000000' })],
    ['mistyped ISBN', row('Emma', 5, { ISBN: '9780141439587' }), row('Emma', 5, { ISBN: '9780141439588' })],
    ['author', row('Emma', 5, AUSTEN), row('Emma', 5, { Writer: 'Kaoru Mori' })],
    ['Chinese author', row('诗集', 5, { 作者: '张三' }), row('诗集', 5, { 作者: '张三丰' })],
    ['unnamed author', row('Poems', 5, { a: 'John Keats' }), row('Poems', 5, { b: 'Emily Dickinson' })],
    ['byline', row('诗集', 5, {}, { text: '诗集 艾青 著' }), row('诗集', 5, {}, { text: '诗集 北岛 著' })],
    ['edition in the title', row('Calculus, 2nd edition'), row('Calculus, 3rd edition')],
    ['edition beside the title', row('Calculus', 5, { a: 'Second edition' }), row('Calculus', 5, { b: '3rd ed.' })],
    ['Chinese edition', row('高等数学', 5, { a: '第七版' }), row('高等数学', 5, { b: '第8版' })],
    ['binding', row('Emma (Hardcover)'), row('Emma', 5, { Binding: 'Paperback' })],
    ['model number', row('Sony WH-1000XM4'), row('Sony WH-1000XM5')],
    ['model in a column', row('Kettle', 5, { Model: 'K2' }), row('Kettle', 5, { 型号: 'K2 Pro' })],
    ['capacity', row('Pixel 9', 5, { a: '128 GB' }), row('Pixel 9', 5, { b: '256GB' })],
    ['sign', row('Learning C++'), row('Learning C#')],
    ['direction', row('London to Paris'), row('Paris to London')],
    ['end, cut off', row('A history of…'), row('A history of…')],
    ['tracker', row('Crash on start', null, { Status: 'Open' }), row('Crash on start', null, { Status: 'Open' })],
    ['row without a title', row(null), row(null)],
  ])('stay apart with another %s', (_, a, b) => expect(items([a], [b])).toEqual([0, 1]))

  test('two issues with one title and author stay apart, and two copies of a book do not', () => {
    expect(items([row('Crash', null, AUSTEN), row('Crash', null, AUSTEN)])).toEqual([0, 1])
    expect(items([row('Emma', 5, AUSTEN), row('Emma', 6, AUSTEN)])).toEqual([0, 0])
  })

  test('an offer without an ISBN joins those that an ISBN has joined across languages', () => {
    const isbn = { ISBN: '9780141439587' }
    const sites = [
      [row('Emma', 5, AUSTEN)],
      [row('Emma', 6, { ...AUSTEN, ...isbn })],
      [row('爱玛', 7, { 作者: '简·奥斯汀', ...isbn })],
    ]
    expect(items(...sites)).toEqual([0, 0, 0])
  })

  test('an offer that fits two things joins neither', () => {
    const sites = [
      [row('Emma')],
      [row('Emma', 5, AUSTEN), row('Emma', 6, { Author: 'Kaoru Mori' })],
      [row('Emma', 7, AUSTEN)],
    ]
    expect(items(...sites)).toEqual([0, 1, 2, 1])
  })

  test('offers that tell the same things apart are one, though each fits two editions of a vaguer site', () => {
    const bound = (Format: string) => row('Emma', 5, { ...AUSTEN, Format })
    const catalogue = ['9780141439587', '9790000000059'].map((ISBN) => row('Emma', null, { ...AUSTEN, ISBN }))
    expect(items([bound('Hardcover'), bound('Paperback')], [bound('Hardcover')], catalogue)).toEqual([0, 1, 0, 2, 3])
  })

  test('what a site gives to unlike rows identifies nothing', () => {
    const book = { ISBN: '9780141439587' }
    expect(items([row('Chapter one', null, book), row('Preface', null, book)])).toEqual([0, 1])
    expect(
      items([row('Flight', 5, {}, at('https://a.test/book')), row('Flight', 6, {}, at('https://a.test/book'))]),
    ).toEqual([0, 1])
  })

  test('no row is lost, and no item holds two authors or two years', () => {
    const fields = fc.record(
      { Author: fc.constantFrom('Al Ames', 'Bo Bell'), Year: fc.constantFrom('1990', '1991') },
      { requiredKeys: [] },
    )
    const anyRow = fc.tuple(fc.constantFrom('A', 'B'), fc.constantFrom(5, null), fields).map((parts) => row(...parts))
    const check = fc.property(fc.array(fc.array(anyRow, { maxLength: 4 }), { maxLength: 5 }), (sites) => {
      const { records } = merged(...sites)
      expect(records.map(({ text }) => text)).toEqual(sites.flat().map(({ text }) => text))
      for (const { item } of records) {
        const offers = records.filter((record) => record.item === item)
        for (const name of ['Author', 'Year'])
          expect(new Set(offers.flatMap(({ fields }) => fields[name] ?? [])).size).toBeLessThan(2)
      }
    })
    fc.assert(check, { seed: 1 })
  })
})

test('a column under unlike names becomes one, but never two of one site', () => {
  const { columns, records } = merged(
    [row('A', 5, { Author: 'a', 'Shipping cost': '1' })],
    [row('B', 5, { 作者: 'b', 'List price': '2' })],
    [row('C', 5, { Writer: 'c', Editor: 'd', 'SHIPPING COST:': '3' })],
  )
  expect(records.map(({ fields }) => fields)).toEqual([
    { Author: 'a', 'Shipping cost': '1' },
    { Author: 'b', 'List price': '2' },
    { Author: 'c', Editor: 'd', 'Shipping cost': '3' },
  ])
  expect(columns[0]).toEqual({ name: 'Author', concept: 'author' })
})

test('only addresses of the web are kept', () => {
  const [record] = merged([row('A', 5, {}, { url: 'javascript:alert(1)', image: 'data:image/png,x' })]).records
  expect(record).toMatchObject({ url: null, image: null })
})

test('prices are ordered within each currency', () => {
  const priced = (amount, currency) => ({ price: { amount, currency } })
  const rows = [{ price: null }, priced(1, null), priced(8, 'CNY'), priced(9, 'USD'), priced(7, 'USD')]
  const amounts = (direction) => rows.toSorted(priceOrder(rows, direction)).map(({ price }) => price?.amount)
  expect(amounts(1)).toEqual([7, 9, 8, 1, undefined])
  expect(amounts(-1)).toEqual([9, 7, 8, 1, undefined])
})

test('the CSV has a row for each offer, and no formula', () => {
  const { records } = merged([row('=1+1', -2, { '@a': '+b' })])
  expect(searchCsv({ sites: [{ url: 'https://a.test/' }], records }).split('\r\n')).toEqual([
    `\ufeff"item","site","title","price","currency","url","image","'@a","text"`,
    `"0","https://a.test/","'=1+1","-2","USD","","","'+b","'=1+1 +b $-2"`,
    '',
  ])
})

describe('a condition that a site did not take', () => {
  function applied(attribute, condition, records, own = null, reasons = []) {
    const form = site([own ?? field('Keywords', 'text', [box('q')])])
    const [{ plan }] = planSites(unifiedOver(form, [{ key: 'k', members: own ? [0] : [], ...attribute }]), {
      k: condition,
    })
    plan.conditions[0].reasons.push(...reasons)
    const search = merge([{ plan, records }], 'books')
    return [search.records.map(({ title }) => title).join(''), search.sites[0].plan[0].applied]
  }
  const showing = (name, ...values) => values.map((value, n) => row('ABCD'[n], 5, value ? { [name]: value } : {}))
  const PRICE = { ...USD, concept: 'price' }

  test.each([
    [{ type: 'text', concept: 'author' }, one('jane austen'), 'Writer', ['Austen, Jane', 'Lu Xun', '简·奥斯汀', '']],
    [{ type: 'text', concept: 'author' }, one('鲁迅'), '作者', ['魯迅 著', '老舍', 'Lu Xun', '老舍 等']],
    [{ type: 'enum', concept: 'format' }, one('Hardcover'), '装帧', ['精装', '平装', '线装', '']],
    [{ type: 'number', concept: 'year' }, { min: '1990' }, 'Year', ['1990', '1989', 'n.d.', '']],
    [{ type: 'number', label: 'Weight', unit: 'kg' }, { max: '2' }, 'weight', ['1500 g', '2500 g', '3 km', '']],
    [{ type: 'date', label: 'Due' }, { max: '2027-03' }, 'Due', ['March 31, 2027', '2027-04-01', '03/09/2027', '']],
    [{ type: 'enum', concept: 'rating' }, one('4+ stars'), 'Rating', ['4.5', '3.9', 'none yet', '']],
    [{ type: 'boolean', label: 'Signed' }, one('true'), 'Signed', ['Yes', 'No', 'ask', '']],
  ])('is applied to %j, and keeps what cannot be read', (attribute, condition, name, values) => {
    expect(applied(attribute, condition, showing(name, ...values))).toEqual(['ACD', { removed: 1, unread: 2 }])
  })

  test('is applied to a widened price, but not across currencies', () => {
    const yuan = row('C', 90, {}, { price: { amount: 90, currency: 'CNY' } })
    const rows = [row('A', 7), row('B', 9), yuan, row('D', null)]
    expect(applied(PRICE, { max: '7' }, rows, price([select('p', BUCKETS)]))).toEqual([
      'ACD',
      { removed: 1, unread: 2 },
    ])
  })

  test('is applied to a price that the site may have ignored, but not to such a text', () => {
    const unshown = [{ code: 'not-shown' }]
    const range = price([box('min', { duty: 'min' }), box('max', { duty: 'max' })])
    const rows = [row('A', 7), row('B', 9)]
    expect(applied(PRICE, { max: '7' }, rows, range)).toEqual(['AB', undefined])
    expect(applied(PRICE, { max: '7' }, rows, range, unshown)).toEqual(['A', { removed: 1, unread: 0 }])
    const [author, own] = [{ type: 'text', concept: 'author' }, field('Author', 'text', [box('a')])]
    expect(applied(author, one('Twain'), showing('Author', 'S. Clemens'), own, unshown)).toEqual(['A', undefined])
  })

  test('is left to a site that took it, and not claimed where no row shows it', () => {
    const author = { type: 'text', concept: 'author' }
    const own = field('Author', 'text', [box('a')])
    expect(applied(author, one('Twain'), showing('Author', 'S. Clemens'), own)).toEqual(['A', undefined])
    expect(applied(author, one('Twain'), showing('Publisher', 'Penguin'))).toEqual(['A', undefined])
  })
})
