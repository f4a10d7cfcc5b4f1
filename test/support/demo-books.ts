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
