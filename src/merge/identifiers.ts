import type { ResultRecord } from '../schema/results.ts'

/** Parameters that tell how a link was reached, not where it leads. */
const TRACKING = /^(?:utm_\w+|gclid|fbclid|spm|ref)=/

const ISBN_13 = /(?<![\d-])97[89](?:[- ]?\d){10}(?!\d)/g
// Ten digits may be anything, so they need the word before them.
const ISBN_10 = /isbn(?:[- ]?10)?\W{0,3}((?:\d[- ]?){9}[\dx])(?![\d-])/gi
const PLACEHOLDER = /^(?:978)?(\d)\1{9}$/
const DOI = /\b10\.\d{4,9}\/[^\s"<>?#，。；]+/g

const weighted = (digits: string, weightAt: (at: number) => number): number =>
  [...digits].reduce((sum, digit, at) => sum + (digit === 'x' ? 10 : Number(digit)) * weightAt(at), 0)

const bare = (isbn = ''): string => isbn.toLowerCase().replace(/[- ]/g, '')

/** A text that names several is about none of them for sure. */
const theOnly = (found: string[]): string | undefined => (new Set(found).size === 1 ? found[0] : undefined)

/** An ISBN-10 as the ISBN-13 of the same book. One with a wrong check digit can only equal itself. */
function lengthened(isbn: string): string {
  if (weighted(isbn, (at) => 10 - at) % 11 !== 0) return isbn
  const body = `978${isbn.slice(0, 9)}`
  return body + ((10 - (weighted(body, (at) => (at % 2 ? 3 : 1)) % 10)) % 10)
}

export function isbnIn(text: string): string | undefined {
  const written = [...(text.match(ISBN_13) ?? []), ...[...text.matchAll(ISBN_10)].map(([, short]) => short)]
  const isbns = written.map(bare).filter((isbn) => !PLACEHOLDER.test(isbn))
  return theOnly(isbns.map((isbn) => (isbn.length === 10 ? lengthened(isbn) : isbn)))
}

export function doiOf({ text, url, fields }: ResultRecord): string | undefined {
  const linked = url && /^https?:\/\/(?:dx\.)?doi\.org\//i.test(url) ? url.replace(/%2f/gi, '/') : ''
  const found = [linked, text, ...Object.values(fields)].join(' ').match(DOI) ?? []
  return theOnly(found.map((doi) => doi.toLowerCase().replace(/[.,;)\]]+$/, '')))
}

/** One spelling for the addresses of a page. A bare # and a home page are no record's own. */
export function addressOf({ url }: ResultRecord): string | undefined {
  if (!url || url.endsWith('#')) return undefined
  const { host, pathname, search, hash } = new URL(url)
  const query = search
    .slice(1)
    .split('&')
    .filter((pair) => !TRACKING.test(pair))
    .sort()
    .join('&')
  const path = pathname.replace(/\/$/, '')
  return path || query || hash ? `${host.replace(/^www\./, '')}${path}?${query}${hash}` : undefined
}
