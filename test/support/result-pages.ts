import { readFileSync } from 'node:fs'
import type { Page } from 'playwright-core'
import type { ResultPage } from '../../src/schema/results.ts'

export const BOOKS = [
  { title: 'Emma', author: 'Jane Austen', year: 1815, price: '7.99' },
  { title: 'Bleak House', author: 'Charles Dickens', year: 1853, price: '12.50' },
  { title: 'The Mill on the Floss', author: 'George Eliot', year: 1860, price: '9.25' },
  { title: 'North and South', author: 'Elizabeth Gaskell', year: 1854, price: '11.00' },
  { title: 'Jude the Obscure', author: 'Thomas Hardy', year: 1895, price: '6.75' },
]
export const TITLES = BOOKS.map(({ title }) => title)

export type WriteBook = (book: (typeof BOOKS)[number], at: number) => string

export const books = (write: WriteBook, count = BOOKS.length) => BOOKS.slice(0, count).map(write).join('')

export const card: WriteBook = ({ title, author, price }, at) =>
  `<li><img src="/${at}.jpg" width="80" height="100"><h3><a href="/book/${at}">${title}</a></h3><p>by ${author}<p>$${price}</li>`

const links = (texts: string) =>
  texts
    .split('|')
    .map((text) => `<li><a href="/${text}">${text}</a>`)
    .join('')

/** A shop's page around some content, with menus that repeat more than its results do. */
export const shopPage = (content: string, language = 'en') => `<!doctype html><html lang="${language}">
  <meta charset="utf-8"><header><nav><ul style="display:flex;gap:30px">${links('Home|Fiction|History|Science|Children|Gifts|Help')}</ul></nav></header>
  <main><h1>Search</h1><form><input name="q"><button>Go</button></form>${content}</main>
  <footer><ul>${links('About us|Terms of use|Privacy|Careers|Contact|Returns')}</ul></footer>`

/** Runs dist/results.js on a page. */
export const resultsOf = (page: Page): Promise<ResultPage> =>
  page.evaluate(`${readFileSync(new URL('../../dist/results.js', import.meta.url), 'utf8')};formlensResults.read()`)
