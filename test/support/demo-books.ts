// One question to the five demo bookshops, with the answer that their catalogues give.
import { inLanguage } from '../../src/demo/site.ts'
import { bookSites } from '../../src/demo/sites/books.ts'

export const BOOK_QUESTION = { Author: 'e' }

export const bookAddresses = (url: string) => bookSites.map(({ slug }) => new URL(`${slug}/`, url).href)

/** For each shop, the sorted titles of the books that it must find. */
export const BOOK_TITLES = bookSites.map(({ catalogue, language }) =>
  catalogue.rows
    .filter(({ author }) => String(author).toLowerCase().includes(BOOK_QUESTION.Author))
    .map(({ title }) => inLanguage(String(title), language))
    .sort(),
)

export const titlesBySite = ({ sites, records }) =>
  sites.map((_, at: number) => records.flatMap(({ site, title }) => (site === at ? title : [])).sort())

/** By book, who offers it and at what price, from the shops' own data. */
export function stockOf(slugs: string[], isWanted: (row) => boolean) {
  const books: Record<string, string[]> = {}
  for (const { slug, language, catalogue } of bookSites.filter((site) => slugs.includes(site.slug))) {
    for (const row of catalogue.rows.filter(isWanted)) {
      const price = language === 'zh' ? `${Math.round(Number(row.price) * 7)} CNY` : `${row.price} USD`
      const title = String(row.title).split('|')[language === 'zh' ? 1 : 0]
      books[row.id] = [
        ...(books[row.id] ?? []),
        `${slug}/item/${row.id} ${title} ${catalogue.columns.price ? price : ''}`,
      ]
    }
  }
  return Object.values(books)
    .map((offers) => offers.sort().join(', '))
    .sort()
}

/** The same of a search's rows. */
export function offersIn({ records }, demoUrl: string) {
  const items: Record<number, string[]> = {}
  for (const { item, url, title, price } of records) {
    items[item] = [
      ...(items[item] ?? []),
      `${url.slice(demoUrl.length)} ${title} ${price ? `${price.amount} ${price.currency}` : ''}`,
    ]
  }
  return Object.values(items)
    .map((offers) => offers.sort().join(', '))
    .sort()
}
