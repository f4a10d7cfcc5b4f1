import { above, table } from '../controls.ts'
import { books } from '../data/books.ts'
import { between, betweenYuan, inBucket, matches, oneOf } from '../filter.ts'
import { cards, entries, ledger, resultTable, tiles } from '../results/layouts.ts'
import type { EntryPredicate } from '../site.ts'
import { type Catalogue, type DemoSite, valuesOf, YUAN_PER_DOLLAR } from '../site.ts'

/** So many of the first titles are in every shop. */
const CLASSICS = 20
const SUBJECTS = valuesOf(books, 'subject', 'en')
const FORMATS = valuesOf(books, 'format', 'en')
const ANYWHERE = ['title', 'author', 'publisher', 'subject']
const CATALOGUE_FIELDS = ['any=Keyword', 'title=Title', 'author=Author', 'publisher=Publisher', 'isbn=ISBN']

/** A shop's own stock: it lacks one in `gap` of the later titles, and marks each price up or down in its own way. */
function stocked(gap: number, priceOf: (listPrice: number) => number): Catalogue {
  const markup = (id: number) => 0.85 + ((id * gap) % 11) / 30
  const rows = books.rows
    .filter(({ id }) => Number(id) <= CLASSICS || Number(id) % gap !== 0)
    .map((row) => ({ ...row, price: priceOf(Number(row.price) * markup(Number(row.id))) }))
  return { ...books, rows }
}

const pagewright: DemoSite = {
  slug: 'pagewright',
  name: 'Pagewright Books',
  trait: 'A plain GET form with a price range; cards on numbered pages',
  language: 'en',
  catalogue: books,
  listing: { draw: cards, pager: 'numbered', pageSize: 8 },
  look: 'modern',
  colour: '#1f6f5c',
  transport: 'get',
  form: ({ box, select }) => `
    ${above('Title', box('title'))}${above('Author', box('author'))}
    ${above('ISBN', box('isbn', 'placeholder="e.g. 9790000000011"'))}
    ${above('Subject', select('subject', ['=All subjects', ...SUBJECTS]))}
    ${above('Format', select('format', ['=Any format', ...FORMATS]))}
    <div class="field"><span>Price ($)</span><div class="pair">
      ${box('min_price', 'type="number" min="0" placeholder="Min"')} – ${box('max_price', 'type="number" min="0" placeholder="Max"')}
    </div></div>
    ${above('Sort by', select('sort', ['=Relevance', 'price=Price: low to high', '-price=Price: high to low', '-year=Newest first']))}
    <button>Search books</button>`,
  conditions: ({ one, all }) => [
    matches('title', one('title')),
    matches('author', one('author')),
    matches('isbn', one('isbn')),
    oneOf('subject', all('subject')),
    oneOf('format', all('format')),
    between('price', one('min_price'), one('max_price')),
  ],
}

const foxedFolio: DemoSite = {
  slug: 'foxed-folio',
  name: 'The Foxed Folio',
  trait: 'Posts with a rotating token; price buckets; each book over three rows, and a Next link',
  language: 'en',
  catalogue: stocked(3, (price) => Math.round(price * 2) / 2),
  listing: { draw: ledger, pager: 'next', pageSize: 5 },
  look: 'retro',
  colour: '#7a2e1d',
  transport: 'token',
  form: ({ box, select, radios, checkboxes }) =>
    table([
      ['<b>Author:</b>', box('au', 'size="36"')],
      ['<b>Book title:</b>', box('ti', 'size="36"')],
      ['', `<small>${radios('ti_mode', ['all=All words', 'starts=Starts with', 'exact=Exact title'])}</small>`],
      ['<b>Publisher:</b>', box('pb', 'size="36"')],
      ['<b>Binding:</b>', checkboxes('bind', ['Hardcover=Hardback', 'Paperback', 'E-book'])],
      [
        '<b>Price range:</b>',
        select('pr', ['=Any price', '-10=Under $10', '10-20=$10 to $20', '20-40=$20 to $40', '40-=Over $40']),
      ],
      ['<b>Published:</b>', `after ${box('y1', 'size="5"')} before ${box('y2', 'size="5"')} <small>e.g. 1999</small>`],
      ['', '<input type="submit" name="go" value="Find Books"> <input type="reset" value="Clear">'],
    ]),
  conditions: ({ one, all }) => [
    matches('author', one('au')),
    matches('title', one('ti'), one('ti_mode')),
    matches('publisher', one('pb')),
    oneOf('format', all('bind')),
    inBucket('price', one('pr')),
    between('year', one('y1'), one('y2')),
  ],
}

const moxiang: DemoSite = {
  slug: 'moxiang',
  name: '墨香阁书城',
  trait: 'Chinese, in the GBK encoding, with prices in yuan and a button that loads more',
  language: 'zh',
  catalogue: stocked(4, (price) => Math.round(price * YUAN_PER_DOLLAR) / YUAN_PER_DOLLAR),
  listing: { draw: entries, pager: 'button', pageSize: 6 },
  look: 'portal',
  colour: '#b3261e',
  transport: 'get',
  encoding: 'gbk',
  form: ({ box, select }) =>
    table([
      ['书　名：', box('sm'), '作　者：', box('zz')],
      ['出版社：', box('cbs'), 'ISBN：', box('isbn')],
      [
        '分　类：',
        select('fl', ['=全部分类', ...valuesOf(books, 'subject', 'zh')]),
        '装　帧：',
        select('zhz', ['=不限', ...valuesOf(books, 'format', 'zh')]),
      ],
      [
        '价　格：',
        `${box('jg1', 'size="5"')} 至 ${box('jg2', 'size="5"')} 元`,
        '',
        '<input type="submit" value="搜索图书">',
      ],
    ]),
  conditions: ({ one, all }) => [
    matches('title', one('sm')),
    matches('author', one('zz')),
    matches('publisher', one('cbs')),
    matches('isbn', one('isbn')),
    oneOf('subject', all('fl')),
    oneOf('format', all('zhz')),
    betweenYuan('price', one('jg1'), one('jg2')),
  ],
}

const quillby: DemoSite = {
  slug: 'quillby',
  name: 'Quillby',
  trait: 'A React app with no <form>, which scrolls endlessly',
  language: 'en',
  catalogue: stocked(5, (price) => (Math.round(price) * 100 - 1) / 100),
  listing: { draw: tiles, pager: 'endless', pageSize: 8 },
  look: 'modern',
  colour: '#5b3fc4',
  transport: 'script',
  form: () =>
    `<div id="app" data-genres="${SUBJECTS}" data-formats="${FORMATS}"></div><script src="/quillby/app.js"></script>`,
  conditions: ({ one, all }) => [
    matches('title', one('title')),
    matches('author', one('author')),
    oneOf('subject', all('genre')),
    oneOf('format', all('format')),
    between('price', '', one('maxPrice')),
  ],
}

const stackwell: DemoSite = {
  slug: 'stackwell',
  name: 'Stackwell Library Catalogue',
  trait: 'Field selectors in Boolean rows; a table without prices',
  language: 'en',
  catalogue: {
    ...books,
    columns: { title: 'Title', author: 'Author', publisher: 'Publisher', year: 'Year', isbn: 'ISBN' },
  },
  listing: { draw: resultTable, pager: 'numbered', pageSize: 6 },
  look: 'retro',
  colour: '#1d3f72',
  transport: 'get',
  form: ({ box, select }) => `
    <p>Search for ${box('term1', 'size="30"')} in ${select('field1', CATALOGUE_FIELDS)}</p>
    <p>${select('op', ['AND', 'OR', 'NOT'])} ${box('term2', 'size="30"')} in ${select('field2', CATALOGUE_FIELDS)}</p>
    <p>Year of publication: from ${box('from', 'size="4"')} to ${box('to', 'size="4"')}</p>
    <p>Subject: ${select('subject', ['=Any', ...SUBJECTS])} &nbsp; Order by: ${select('sort', ['title=Title', 'author=Author', '-year=Date'])}</p>
    <input type="submit" value="Search the catalogue">`,
  conditions: ({ one, all }) => {
    const term = (row: number) => {
      const field = one(`field${row}`) || 'any'
      return matches(field === 'any' ? ANYWHERE : field, one(`term${row}`))
    }
    const [first, second] = [term(1), term(2)]
    const both: EntryPredicate = (row) => {
      if (!one('term2')) return first(row)
      if (one('op') === 'OR' && one('term1')) return first(row) || second(row)
      return first(row) && second(row) !== (one('op') === 'NOT')
    }
    return [both, between('year', one('from'), one('to')), oneOf('subject', all('subject'))]
  },
}

export const bookSites = [pagewright, foxedFolio, moxiang, quillby, stackwell]
