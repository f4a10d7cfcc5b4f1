import { describe, expect, test } from 'vitest'
import { useBrowser } from '../support/browser.ts'
import { choices, numbers, outline, searchForm, select, tableRows } from '../support/summaries.ts'

const chromium = useBrowser()
const read = async (body: string) => (await chromium.extract(searchForm(body))).forms[0]
const box = (name: string, more = '') => `<input name="${name}" ${more}>`
const small = (name: string, more = '') => box(name, `size="5" ${more}`)
const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ')
const date = (name: string) =>
  select(`${name}1`, ...numbers(1, 31)) + select(`${name}2`, ...MONTHS) + select(`${name}3`, 2026, 2027)
const FIELDS = ['Keyword', 'Title', 'Author']
const duties = (attribute) => attribute.members.map(({ duty, piece }) => [duty, piece].filter(Boolean).join(' '))

describe('what is one attribute', () => {
  test.each([
    ['a range with a word', `Year ${small('a')} to ${small('b')}`, ['Year: a b']],
    ['a range with a dash', `价格：${small('a')} - ${small('b')} 元`, ['价格: a b']],
    ['a range in a sentence', `Published between ${small('a')} and ${small('b')}`, ['Published: a b']],
    ['a range with two labels', tableRows(['Min price', small('a')], ['Max price', small('b')]), ['Price: a b']],
    ['a range with two Chinese labels', tableRows(['最低价格', small('a'), '最高价格', small('b')]), ['价格: a b']],
    [
      'a range under a caption',
      `<h4>Mileage</h4>${small('a', 'placeholder="From"')} ${small('b', 'placeholder="To"')}`,
      ['Mileage: a b'],
    ],
    [
      'a range of prompting lists',
      select('a', 'Min price', 100, 200, 300) + select('b', 'Max price', 100, 200, 300),
      ['Price: a b'],
    ],
    ['a range over two rows', tableRows(['Date', `After ${box('a')}`], ['', `Before ${box('b')}`]), ['Date: a b']],
    ['a range in unknown words', `Ár ${small('ar_min')} ${small('ar_max')}`, ['Ár: ar_min ar_max']],
    [
      'a range with buckets',
      `<h4>Price</h4>${choices('checkbox', 'p', 'Under $10<br>', '$10 to $20<br>')}${small('a', 'placeholder="Min"')} ${small('b', 'placeholder="Max"')}`,
      ['Price: p a b'],
    ],
    ['a range after a currency sign', `售價： <span>NT$${small('a')} ～ ${small('b')}</span>`, ['售價: a b']],
    [
      'a match mode and a range in rows of their own',
      tableRows(
        ['作者', box('a')],
        ['书名', box('t')],
        ['', choices('radio', 'm', '模糊匹配', '精确匹配')],
        ['价格', `高于 ${small('p')} 元`],
        ['', `低于 ${small('q')} 元`],
      ),
      ['作者: a', '书名: t m', '价格: p q'],
    ],
    ['a range with cents', `Price: $${small('a')}.00 to $${small('b')}.00`, ['Price: a b']],
    [
      'labels that follow their lists',
      `${select('a', 1, 2)} Adults ${select('b', 0, 1)} Seniors ${select('c', 0, 1)} Children`,
      ['Adults: a', 'Seniors: b', 'Children: c'],
    ],
    [
      'two ranges',
      `Price ${small('a')} to ${small('b')} Year ${small('c')} to ${small('d')}`,
      ['Price: a b', 'Year: c d'],
    ],
    ['origin and destination', `From ${box('a')} To ${box('b')}`, ['From: a', 'To: b']],
    [
      'Chinese origin and destination',
      `从 ${box('a')} 到 ${box('b')} 出发日期 ${box('c')}`,
      ['从: a', '到: b', '出发日期: c'],
    ],
    [
      'check-in and check-out',
      `Check-in ${date('a')}<br>Check-out ${date('b')}`,
      ['Check-in: a1 a2 a3', 'Check-out: b1 b2 b3'],
    ],
    [
      'numbered months',
      `Arrival ${select('a', ...numbers(1, 12))}${select('b', ...numbers(1, 31))} Nights ${select('c', ...numbers(1, 12))}`,
      ['Arrival: a b', 'Nights: c'],
    ],
    [
      'a date with its time',
      `Pick-up ${box('a', 'type="date"')} Time ${select('b', '09:00', '10:00')}<br>Drop-off ${box('c', 'type="date"')} ${select('d', 'Morning', 'Evening')}`,
      ['Pick-up: a b', 'Drop-off: c d'],
    ],
    [
      'a Chinese date range',
      `出版日期：${small('a')}年${small('b')}月 至 ${small('c')}年${small('d')}月`,
      ['出版日期: a b c d'],
    ],
    [
      'a date in labelled boxes',
      tableRows(['Date of birth', `Day ${small('a')} Month ${small('b')} Year ${small('c')}`]),
      ['Date of birth: a b c'],
    ],
    [
      'a name',
      `<fieldset><legend>Author</legend>First name ${box('a')} Last name ${box('b')}</fieldset>Title ${box('c')}`,
      ['Author: a b', 'Title: c'],
    ],
    ['a name without a caption', `<p>First name ${box('a')}</p><p>Last name ${box('b')}</p>`, ['Name: a b']],
    ['a Chinese name', `姓名： 姓 ${small('a')} 名 ${small('b')}`, ['姓名: a b']],
    [
      'a number and its unit',
      `Distance ${small('a')} ${select('b', 'km', 'miles')} ZIP ${small('c')}`,
      ['Distance: a b', 'ZIP: c'],
    ],
    ['a telephone number', `Phone ${small('a')} ${small('b')} ${small('c')}`, ['Phone: a b c']],
    ['a comparison', `Year ${select('a', 'Before', 'During', 'After')} ${small('b')}`, ['Year: a b']],
    [
      'a match mode before its box',
      tableRows(
        ['Title', select('m', 'contains', 'starts with', 'is exactly') + box('a')],
        ['Author', select('n', 'contains', 'starts with') + box('b')],
      ),
      ['Title: m a', 'Author: n b'],
    ],
    [
      'a Chinese match mode',
      `<p>书名 ${box('a')} ${choices('radio', 'm', '模糊', '精确')}</p><p>作者 ${box('b')}</p>`,
      ['书名: a m', '作者: b'],
    ],
    [
      'a match mode for all boxes',
      `<p>Title ${box('a')}</p><p>Author ${box('b')}</p><p>Match ${choices('radio', 'm', 'all words', 'any word')}</p>`,
      ['Title: a', 'Author: b', 'Match: m'],
    ],
    ['a case switch', `Find ${box('a')} <label><input type="checkbox" name="c"> Match case</label>`, ['Find: a c']],
    ['a field selector', `Search by ${select('f', ...FIELDS)} ${box('a')}`, ['Search by: f a']],
    [
      'a category is no field selector',
      `Search ${box('a')} ${select('c', 'All departments', 'Books', 'Music')}`,
      ['Search: a', 'All departments: c'],
    ],
    [
      'Boolean rows',
      `<p>${box('a')} in ${select('f', ...FIELDS)}</p><p>${select('o', 'AND', 'OR')} ${box('b')} in ${select('g', ...FIELDS)}</p>`,
      ['-: a f', '-: o b g'],
    ],
    [
      'Boolean rows that end in their connector',
      `<p>${select('f', '题名', '作者')}${box('a')}${select('o', '并且', '或者')}</p><p>${select('g', '题名', '作者')}${box('b')}</p>`,
      ['-: f a o', '-: g b'],
    ],
    [
      'connectors between rows',
      `${select('f', ...FIELDS)}${box('a')}<br>${choices('radio', 'o', 'and', 'or', 'not')}<br>${select('g', ...FIELDS)}${box('b')}`,
      ['-: f a', '-: o g b'],
    ],
    [
      'sort key and direction',
      `Sort by ${select('a', 'Title', 'Author')} ${select('b', 'Ascending', 'Descending')} Per page ${select('c', 10, 20)}`,
      ['Sort by: a b', 'Per page: c'],
    ],
    [
      'sorting by price beside a price',
      `Price ${small('a')} – ${small('b')} Sort by ${select('c', 'Price: low to high', 'Price: high to low')}`,
      ['Price: a b', 'Sort by: c'],
    ],
    [
      'two radio sets',
      `Trip ${choices('radio', 'a', 'Return', 'One way')} &nbsp;&nbsp;&nbsp;Cabin ${choices('radio', 'b', 'Economy', 'First')}`,
      ['Trip: a', 'Cabin: b'],
    ],
    [
      'checkboxes of several names',
      `Formats: ${['CD', 'Vinyl', 'Tape'].map((text) => choices('checkbox', text, text)).join('')}`,
      ['Formats: CD Vinyl Tape'],
    ],
    [
      'unrelated checkboxes',
      choices('checkbox', 'a', 'In stock only<br>') + choices('checkbox', 'b', 'Include used books'),
      ['In stock only: a', 'Include used books: b'],
    ],
  ])('%s', async (_, body, wanted) => {
    expect(outline(await read(body))).toEqual(wanted)
  })
})

test('a range gives each end its duty and its own word', async () => {
  const form = await read(`Price from ${small('a')} to ${small('b')} €`)
  expect(form.attributes[0]).toMatchObject({
    label: 'Price',
    type: 'money',
    unit: 'EUR',
    operators: ['between', 'at-least', 'at-most'],
    relations: ['attribute-of'],
  })
  expect(duties(form.attributes[0])).toEqual(['min', 'max'])
  expect(form.controls[1].label).toBe('to')
})

test.each([
  [`after ${small('a')} before ${small('b')}`, ['after', 'before']],
  [`First ${small('a')} Last ${small('b')}`, ['First', 'Last']],
])('a control keeps its own word when its caption is the stronger label: %s', async (boxes, words) => {
  const form = await read(
    tableRows([`<label for="own"><b>Caption:</b></label>`, boxes.replace('name="a"', 'name="a" id="own"')]),
  )
  expect(outline(form)).toEqual(['Caption: a b'])
  expect(form.controls.slice(0, 2).map(({ label }) => label)).toEqual(words)
})

test('a split date names its pieces', async () => {
  const [attribute] = (await read(`Published ${date('a')} to ${date('b')}`)).attributes
  expect(attribute).toMatchObject({ type: 'date', relations: ['part-of', 'attribute-of'] })
  expect(duties(attribute)).toEqual(['min day', 'min month', 'min year', 'max day', 'max month', 'max year'])
})

test.each([
  [`Depart ${box('a', 'placeholder="dd/mm/yyyy"')}`, { type: 'date', dateFormat: 'DD/MM/YYYY' }],
  [`Anreise ${box('a')} (TT.MM.JJJJ)`, { type: 'date', dateFormat: 'DD.MM.YYYY' }],
  [
    `Day ${box('a', 'type="date" min="2027-01-01" required')}`,
    { type: 'date', dateFormat: 'YYYY-MM-DD', range: { min: '2027-01-01' }, required: true },
  ],
  [
    `Publication date ${small('a')} e.g. 1999`,
    { type: 'date', dateFormat: 'YYYY', hint: 'e.g. 1999', relations: ['instance-of'] },
  ],
  [`Max price $${small('a')}`, { label: 'Max price', type: 'money', unit: 'USD', operators: ['at-most'] }],
  ['From date (and earlier) <input type="date" name="a">', { type: 'date', operators: ['at-most'] }],
  [`Year (and later) ${small('a')}`, { type: 'number', operators: ['at-least'] }],
  [`总价 ${small('a')} 到 ${small('b')} 万元`, { type: 'money', unit: 'CNY', hint: '万元' }],
  [
    `Radius ${small('a', 'type="number" min="1" max="99"')} km`,
    { type: 'number', unit: 'km', range: { min: 1, max: 99 } },
  ],
  [
    `Adults ${select('a', 1, 2, 3)}`,
    { type: 'number', values: ['1', '2', '3'], range: { min: 1, max: 3 }, default: ['1'] },
  ],
  [`Departing from ${box('a')}`, { type: 'text' }],
  [`Title * ${box('a')}`, { label: 'Title', type: 'text', operators: ['contains'], required: true }],
  [
    `Words ${box('a')} ${select('m', 'All words', 'Any word', 'Exact phrase')}`,
    { operators: ['all-words', 'any-word', 'phrase'] },
  ],
  [
    `关键词 ${box('a')} ${select('m', '全部', '任一', '精确', '前方一致')}`,
    { operators: ['all-words', 'any-word', 'equals', 'starts-with'] },
  ],
  [`${select('f', ...FIELDS)} ${box('a')}`, { fields: FIELDS }],
  [
    'Genre <select name="a" multiple><option>Jazz<option selected>Folk</select>',
    { type: 'enum', operators: ['one-of'], default: ['Folk'] },
  ],
  [`Model ${select('a', 'Choose a make first')}`, { type: 'enum', incomplete: true }],
  ['<label><input type="checkbox" name="a" checked> Direct flights</label>', { type: 'boolean', default: ['true'] }],
  [`排序 ${select('a', '相关度', '最新')}`, { role: 'sort' }],
  [select('a', 'Best match', 'Newest first', 'Price: low to high'), { role: 'sort' }],
  [`每页显示 ${select('a', 10, 20, 50)} 条`, { role: 'paging' }],
  [`Show ${select('a', 10, 25, 50)} results`, { role: 'paging' }],
  [`View as ${choices('radio', 'a', 'List', 'Grid')}`, { role: 'display' }],
])('details of %s', async (body, wanted) => {
  expect((await read(body)).attributes[0]).toMatchObject(wanted)
})

test.each([
  [
    'a legend',
    `<fieldset><legend>Passengers</legend>Adults ${select('a', 1, 2)} Children ${select('b', 0, 1)}</fieldset>`,
  ],
  ['a cell', tableRows(['Passengers', `Adults ${select('a', 1, 2)} Children ${select('b', 0, 1)}`])],
  [
    'a bold line',
    `<div><b>Passengers</b><div>Adults ${select('a', 1, 2)}</div><div>Children ${select('b', 0, 1)}</div></div>`,
  ],
])('%s gives neighbours a group', async (_, body) => {
  const { attributes } = await read(
    `<p>Destination ${box('d')}</p>${body}<p>Cabin ${select('c', 'Economy', 'First')}</p>`,
  )
  expect(attributes.map(({ label, group }) => [label, group])).toEqual([
    ['Destination', undefined],
    ['Adults', 'Passengers'],
    ['Children', 'Passengers'],
    ['Cabin', undefined],
  ])
})

test('blocks, rows and columns count from one', async () => {
  const form = await read(
    `<fieldset>A ${box('a')} B ${box('b')}<br>C ${box('c')}</fieldset><fieldset>D ${box('d')}</fieldset>`,
  )
  expect(form.attributes.map(({ position }) => Object.values(position).join())).toEqual([
    '1,1,1',
    '1,1,2',
    '1,2,1',
    '2,3,1',
  ])
})

test.each([
  [`Max cooking time (minutes) ${box('a', 'type="number"')}`, 'number min at-most'],
  [`Travel time ${small('a')} hours`, 'number h equals'],
  [`Lap time ${box('a', 'type="number"')}`, 'number  equals'],
  [`Max prep minutes ${small('a')}`, 'number min at-most'],
  [`Total time ${select('a', 'Any', '15 minutes', '30 minutes', '60 minutes')}`, 'number min equals'],
  [`Pick-up time ${small('a')}`, 'time  equals'],
  [`Departure time (24 hours) ${small('a')}`, 'time  equals'],
])('a duration is an amount, and no time of day: %s', async (body, expected) => {
  const { type, unit = '', operators } = (await read(body)).attributes.at(-1)
  expect(`${type} ${unit} ${operators}`).toBe(expected)
})
