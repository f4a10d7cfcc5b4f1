import { unescape as percentDecode } from 'node:querystring'
import { words } from '../../language/words.ts'
import { hasKnownParameters, namesRecord, namesView, onlyReads, pageActs } from './address-safety.ts'
import type { Anchor } from './anchors.ts'
import { VISIT_PARAMETER } from './parameter-names.ts'
import { leadsToPlace } from './places.ts'
import { ACTION, isVerb, READING, SEARCH, TWO_WAY, wordsOf } from './vocabulary.ts'

export interface CrawlLink {
  url: string
  looksLikeSearch: boolean
  /** It was found fit for a crawl that is signed in. */
  isPlace?: boolean
}

const NO_PAGE =
  /\.(pdf|zip|t?gz|bz2|xz|7z|rar|tar|exe|msi|dmg|apk|iso|jpe?g|png|gif|webp|svg|ico|mp[34]|webm|avi|mov|wav|docx?|xlsx?|pptx?|epub|csv|txt|json|rss|css|js)$/i

/** The anchors that are worth opening and safe to open, each address once, and hash routes last. */
export function linksOf(anchors: Anchor[], starts?: string[], isSignedIn = false): CrawlLink[] {
  const byAddress = new Map<string, Anchor[]>()
  for (const anchor of anchors) {
    const url = URL.parse(anchor.href)
    if (!url || !/^https?:$/.test(url.protocol) || NO_PAGE.test(url.pathname)) continue
    const address = pageAddress(withoutSession(url))
    byAddress.set(address, [...(byAddress.get(address) ?? []), anchor])
  }
  const rowActions = rowActionsOf(byAddress)
  return [...byAddress]
    .filter(([address, own]) => isSafe(new URL(address), own, rowActions, starts))
    .filter(([address, own]) => !isSignedIn || leadsToPlace(new URL(address), own, starts))
    .map(([url, own]) => ({
      url,
      looksLikeSearch: promisesSearch(new URL(url), own),
      isPlace: isSignedIn || undefined,
    }))
    .sort((a, b) => Number(a.url.includes('#')) - Number(b.url.includes('#')))
}

/** Any sign of an action rules an address out. Without one, it still takes evidence that it only shows a page. */
function isSafe(url: URL, anchors: Anchor[], rowActions: Set<string>, starts?: string[]): boolean {
  if (pageActs(url, starts) || anchors.some(({ isCommand }) => isCommand)) return false
  const saysAction = ({ text, hints }: Anchor) => ACTION.isIn(`${text} | ${hints ?? ''}`)
  // "Advanced search" says what it is, even if "Clear filters" leads to the same page.
  if (anchors.some((anchor) => SEARCH.isIn(anchor.text) && READING.covers(anchor.text) && !saysAction(anchor)))
    return true
  const isSearchPage = !url.search && SEARCH.isIn(url.pathname) && !namesRecord(url)
  if ((isSearchPage ? anchors.every(saysAction) : anchors.some(saysAction)) || !onlyReads(url, starts)) return false

  if (anchors.every(({ text }) => rowActions.has(rowKey(url.href, text)))) return false
  // A link to one record must be the record's name: no bare icon, and no verb.
  if (namesRecord(url) && (anchors.some(isOrder) || anchors.every(({ text }) => !words(text).length))) return false
  const isPlain = namesView(url) || anchors.some(({ isDoubtful }) => !isDoubtful)
  return promisesSearch(url, anchors) || (isPlain && hasKnownParameters(url))
}

/** With more words than this, a text that holds "star" or "order" is a title. */
const ORDER_WORDS = 2

const isOrder = ({ text }: Anchor) =>
  wordsOf(text).length <= ORDER_WORDS && (isVerb(wordsOf(text)[0]) || (TWO_WAY.isIn(text) && !SEARCH.isIn(text)))

const promisesSearch = (url: URL, anchors: Anchor[]) =>
  SEARCH.isIn(percentDecode(url.pathname + url.search + url.hash)) ||
  anchors.some(({ text, hints }) => SEARCH.isIn(`${text} ${hints ?? ''}`))

/** A record's own link has its name for text. The same text or icon on every record is something to do with it. */
function rowActionsOf(byAddress: Map<string, Anchor[]>): Set<string> {
  const seen = new Set<string>()
  const repeated = new Set<string>()
  for (const [address, anchors] of byAddress) {
    const unknown = anchors.filter(({ text }) => !wordsOf(text).length || !(READING.covers(text) || SEARCH.isIn(text)))
    for (const key of new Set(unknown.map(({ text }) => rowKey(address, text))))
      (seen.has(key) ? repeated : seen).add(key)
  }
  return repeated
}

const rowKey = (address: string, text: string) => `${address.replace(/=[^&]*|[\da-f-]*\d[\da-f-]*/gi, '')} ${text}`

/** No page keeps the cookies of the one before, so a site that puts session ids in its links would never repeat one. */
function withoutSession(url: URL): URL {
  const search = url.search
    .slice(1)
    .split('&')
    .filter((parameter) => !VISIT_PARAMETER.test(parameter.replace(/=.*/, '')) && !/^sid=\w{20}/i.test(parameter))
    .join('&')
  const pathname = url.pathname.replace(/;jsessionid=[^/]*/i, '')
  return Object.assign(new URL(url), { username: '', password: '', pathname, search })
}

export const withoutFragment = (address: string) => address.replace(/#.*/, '')

/** A fragment names a place in a page, unless it is a route of a single-page application. */
export const pageAddress = (url: URL) => (/^#[!/]./.test(url.hash) ? url.href : withoutFragment(url.href))
