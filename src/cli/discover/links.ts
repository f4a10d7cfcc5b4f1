import { unescape as percentDecode } from 'node:querystring'
import { hasHan, nameWords } from '../../language/words.ts'
import { isToken } from '../../page/capture/privacy/tokens.ts'
import { ACTION_WORDS, SEARCH_WORDS } from './link-words.ts'

export interface Anchor {
  href: string
  text: string
}

export interface Link {
  url: string
  looksLikeSearch: boolean
}

const NO_PAGE =
  /\.(pdf|zip|t?gz|bz2|xz|7z|rar|tar|exe|msi|dmg|apk|iso|jpe?g|png|gif|webp|svg|ico|mp[34]|webm|avi|mov|wav|docx?|xlsx?|pptx?|epub|csv|txt|json|rss|css|js)$/i

/** In the isolated world, sent as text: the links of the document, its open shadow roots and its readable frames. */
export function anchorsOfPage(): Anchor[] {
  const anchors: Anchor[] = []
  const roots: (Document | ShadowRoot)[] = [document]
  for (const root of roots) {
    for (const link of root.querySelectorAll<HTMLAnchorElement>('a[href]:not([download]),area[href]')) {
      const names = [link.textContent?.trim().slice(0, 100), link.title, link.ariaLabel, link.querySelector('img')?.alt]
      if (typeof link.href === 'string') anchors.push({ href: link.href, text: names.join(' ') })
    }
    for (const element of root.querySelectorAll('*:not(form)')) {
      const inner = element.shadowRoot ?? (element as HTMLIFrameElement).contentDocument
      if (inner) roots.push(inner)
    }
  }
  return anchors
}

/** The anchors that are worth opening and safe to open, each address once. */
export function linksOf(anchors: Anchor[]): Link[] {
  const links = new Map<string, boolean>()
  const acting = new Set<string>()
  for (const { href, text } of anchors) {
    const url = URL.parse(href)
    if (!url || !/^https?:$/.test(url.protocol) || NO_PAGE.test(url.pathname)) continue
    const address = pageAddress(withoutSession(url))
    const words = ` ${nameWords(`${text} ${percentDecode(url.pathname + url.search + url.hash)}`).join(' ')} `
    if (mentions(words, ACTION_WORDS)) acting.add(address)
    links.set(address, links.get(address) || mentions(words, SEARCH_WORDS))
  }
  return [...links].filter(([url]) => !acting.has(url)).map(([url, looksLikeSearch]) => ({ url, looksLikeSearch }))
}

/** Each page is opened without cookies, so a site that puts session ids in its links would never repeat one. */
function withoutSession(url: URL): URL {
  const isNoise = (parameter: string) => {
    const [name = '', value = ''] = parameter.split('=')
    // The value is masked, because one that looks random may well be the page's own id.
    return /^utm_|^(oscsid|zenid)$/i.test(name) || isToken(name, 'x'.repeat(value.length))
  }
  const search = url.search
    .slice(1)
    .split('&')
    .filter((parameter) => !isNoise(parameter))
    .join('&')
  const pathname = url.pathname.replace(/;jsessionid=[^/]*/i, '')
  return Object.assign(new URL(url), { username: '', password: '', pathname, search })
}

/** A fragment names a place in a page, unless it is a route of a single-page application. */
export const pageAddress = (url: URL) => (/^#[!/]./.test(url.hash) ? url.href : url.href.replace(/#.*/, ''))

const mentions = (words: string, byLanguage: Record<string, string[]>) =>
  Object.values(byLanguage).some((list) => list.some((word) => words.includes(hasHan(word) ? word : ` ${word} `)))
