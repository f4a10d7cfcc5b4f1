import { describe, expect, test } from 'vitest'
import type { ResultPage } from '../../src/schema/results.ts'
import { ORIGIN, useBrowser } from '../support/browser.ts'
import { BOOKS, books, card, resultsOf, shopPage, TITLES, type WriteBook } from '../support/result-pages.ts'

const chromium = useBrowser()
const read = async (content: string, language?: string) => resultsOf(await chromium.open(shopPage(content, language)))
const titlesOf = ({ records }: ResultPage) => records.map(({ title }) => title)
const cards = (count?: number) => `<ul>${books(card, count)}</ul>`
const table = (headings: string, row: WriteBook, count?: number) => `<table><tr>${headings}${books(row, count)}</table>`
const row: WriteBook = ({ title, author, price }, at) =>
  `<tr><td><a href="/book/${at}">${title}</a><td>${author}<td>$${price}`

test('a card gives its title, link, picture, price and fields', async () => {
  expect((await read(cards())).records[1]).toEqual({
    text: 'Bleak House by Charles Dickens $12.50',
    title: 'Bleak House',
    url: `${ORIGIN}/book/1`,
    image: `${ORIGIN}/1.jpg`,
    price: { amount: 12.5, currency: 'USD' },
    fields: { Author: 'Charles Dickens' },
  })
})

describe.each([1, 2, 5])('%i results', (count) => {
  const LAYOUTS = {
    cards: cards(count),
    'a table': table('<th>Title<th>Author<th>Price', row, count),
    'two rows each': `<table>${books(
      ({ title, author, year, price }, at) =>
        `<tr><td><a href="/book/${at}">${title}</a><td>$${price}<tr><td colspan="2"><small>${author}, first printed in ${year}</small>`,
      count,
    )}</table>`,
    'terms and definitions': `<dl>${books(
      ({ title, author, price }, at) => `<dt><a href="/book/${at}">${title}</a><dd>${author}, $${price}`,
      count,
    )}</dl>`,
    'shadow roots': `<div>${books(
      ({ title, author, price }, at) =>
        `<book-card style="display:block"><template shadowrootmode="open"><h3><a href="/book/${at}"><slot></slot></a></h3><p>${author}<p>$${price}</template>${title}</book-card>`,
      count,
    )}</div>`,
  }
  test.each(Object.keys(LAYOUTS))('as %s', async (layout) => {
    const { records, total } = await read(`<p>${count} found</p>${LAYOUTS[layout]}`)
    expect(records).toMatchObject(
      BOOKS.slice(0, count).map(({ title, author, price }) => ({
        title,
        text: expect.stringContaining(author),
        price: { amount: Number(price) },
      })),
    )
    expect(total).toBe(count)
  })
})

describe('no results', () => {
  test.each([
    ['<p>No books match your search.</p>', 'en'],
    [`<p>Sorry, we found nothing for “zzz”.</p><h2>You may also like</h2>${cards()}`, 'en'],
    [`<p>0 results</p><h2>Customers are reading</h2>${cards()}`, 'en'],
    [`<p>抱歉，没有找到相关商品</p><h2>为你推荐</h2>${cards()}`, 'zh'],
    ['<table><tr><th>书名<th>作者<th>价格<tr><td colspan="3">暂无数据</table>', 'zh'],
  ])('are stated by %s', async (content, language) => {
    expect(await read(content, language)).toMatchObject({ records: [], total: 0, next: null })
  })

  test('are not claimed of a page that has not searched', async () => {
    expect(await read('')).toMatchObject({ records: [], total: null })
  })

  test("are not claimed for an empty basket, or for a record's own words", async () => {
    const listed = cards().replace('Bleak House', 'Nothing found, and no results')
    expect((await read(`<p>No items in your basket</p><p>0 items, $0.00</p>${listed}`)).records).toHaveLength(5)
  })
})

test('recommendations beside one result are left out', async () => {
  const page = await read(`<p>1 result</p>${cards(1)}<section><h2>Recommended for you</h2>${cards()}</section>`)
  expect(titlesOf(page)).toEqual(['Emma'])
})

test.each([
  ['<s>$20.00</s> $14.50', 'en', 14.5, 'USD'],
  ['Was £20.00 Now £14.50', 'en', 14.5, 'GBP'],
  ['$14.50 <small>+ $3.99 shipping</small>', 'en', 14.5, 'USD'],
  ['Save $5.50 <b>$14.50</b>', 'en', 14.5, 'USD'],
  ['$14<sup>50</sup>', 'en', 14.5, 'USD'],
  ['1.234,50 €', 'de', 1234.5, 'EUR'],
  ['CA$14.50', 'en', 14.5, 'CAD'],
  ['$14.50', 'en-AU', 14.5, 'AUD'],
  ['$14.50', 'es', 14.5, null],
  ['定价：¥59.00 售价：¥35.40', 'zh-CN', 35.4, 'CNY'],
  ['358万', 'zh-CN', 3_580_000, 'CNY'],
  ['¥1,980', 'ja', 1980, 'JPY'],
])('the price of "%s" on a page in %s is %d %s', async (written, language, amount, currency) => {
  const priced: WriteBook = (book, at) => card(book, at).replace(`$${book.price}`, () => written)
  const { records } = await read(`<ul>${books(priced)}</ul>`, language)
  expect(records.map(({ price }) => price)).toEqual(BOOKS.map(() => ({ amount, currency })))
})

describe('fields', () => {
  test("go by a table's headings, and an icon is a value but no picture", async () => {
    const icon = (at: number) => `<td><img src="/${at ? 'yes' : 'no'}.svg" alt="${at > 0}" width="13" height="13">`
    const { records } = await read(table('<th>书名<th>作者<th>价格<th>有货', (book, at) => row(book, at) + icon(at)))
    expect(records[0]).toMatchObject({ image: null, fields: { 作者: 'Jane Austen', 有货: 'false' } })
  })

  test('go by their captions, markup and values elsewhere', async () => {
    const { records } = await read(
      books(
        ({ title, author, year }, at) => `<article><h3><a href="/book/${at}">${title}</a></h3>
          <p class="author">${author}<p>Pages: ${300 + at}<p>${year}<p>${at + 2} MB<p>#${at * 7 + 31}<p>${at + 2} days ago</article>`,
      ),
    )
    expect(records[0].fields).toEqual({
      Author: 'Jane Austen',
      Pages: '300',
      Year: '1815',
      Size: '2 MB',
      Number: '#31',
      Date: '2 days ago',
    })
  })
})

test.each([
  ['Showing 1–5 of 1,234', 1234],
  ['共 37 条记录', 37],
  ['<a class="active" href="?state=open">37 Open</a> <a href="?state=closed">4 Closed</a>', 37],
  ['(1-5/33) Per page: 5, 50', 33],
  ['Page 1 of 8', null],
])('the total of "%s" is %s', async (statement, total) => {
  expect((await read(`<p>${statement}</p>${cards()}<a href="?page=2">Next</a>`)).total).toBe(total)
})

test.each([
  ['<a href="?p=1">Previous</a> <a id="way" href="?p=3">Next</a>', `${ORIGIN}/?p=3`],
  ['<a href="?p=1">1</a> <b>2</b> <a id="way" href="?p=3">3</a> <a href="?p=4">4</a>', `${ORIGIN}/?p=3`],
  ['<a id="way" href="javascript:go(2)">下一页</a>', null],
  ['<button id="way">Load more</button>', null],
])('the way on is found in %s', async (pager, url) => {
  expect((await read(`${cards()}<div>${pager}</div>`)).next).toEqual({ url, selector: '#way' })
})

test.each([
  '<a href="?p=1">Previous</a> <button disabled>Next</button>',
  '<a href="?p=1">上一页</a> <a href="?p=2">最后一页</a>',
  '<a href="?p=1">1</a> <b>2</b><p><a href="/authors">View more</a>',
])('there is no way on in %s', async (pager) => {
  const page = await read(cards() + pager)
  expect([titlesOf(page), page.next]).toEqual([TITLES, null])
})

test('a record holds nothing typed, and no link to a script', async () => {
  const fields = '<input value="typed"><textarea>typed</textarea><span contenteditable>typed</span></li>'
  const page = await read(cards().replaceAll('</li>', fields).replaceAll('/book/', 'javascript:open'))
  expect(titlesOf(page)).toEqual(TITLES)
  expect(JSON.stringify(page)).not.toMatch(/typed|javascript/)
})
