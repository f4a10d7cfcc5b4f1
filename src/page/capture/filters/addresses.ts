import type { AddressFacts } from '../../../extract/filters/lists.ts'
import { attributeOf } from '../dom.ts'
import { isRouteName } from '../privacy/constants.ts'
import { splitHash } from '../privacy/url-parts.ts'
import { isQueryName } from '../privacy/visit.ts'
import type { LiveListItem } from './items.ts'

const SAMPLE = 4

/** An address in parts. The route and query in a single-page app's fragment count as its path and query. */
export interface AddressParts {
  host: string
  path: string
  query: URLSearchParams
}

/** Whether it is an address to open, as against a peg for a script or a place on the page. */
export const leadsAway = (href: string | null): href is string =>
  href !== null && !/^\s*($|#(?![!/]|.*=)|(?!https?:)[a-z]+:)/i.test(href)

export function linkOf(href: string, base: string): AddressParts | undefined {
  if (!URL.canParse(href, base)) return undefined
  const { host, pathname, search, hash } = new URL(href, base)
  const [route, query] = hash ? splitHash(hash) : ['', '']
  return {
    host,
    path: route.includes('/') ? pathname + route : pathname,
    query: new URLSearchParams(query ? `${search}&${query}` : search),
  }
}

const differ = <Thing>(things: Thing[], part: (thing: Thing) => unknown): boolean => new Set(things.map(part)).size > 1

/** The parameters that tell links apart, the one with the most values first. */
export function differingParameters(links: AddressParts[]): string[] {
  const names = new Set(links.flatMap(({ query }) => [...query.keys()].slice(0, 40)))
  return Array.from(names, (name) => ({
    name,
    values: new Set(links.map(({ query }) => query.getAll(name).join())).size,
  }))
    .filter(({ values }) => values > 1)
    .sort((a, b) => b.values - a.values)
    .map(({ name }) => name)
}

function topicOf(name: string | undefined): AddressFacts['parameter'] {
  if (name === undefined) return 'none'
  if (/sort|order|^o$/i.test(name)) return 'sort'
  if (/^(p|pg|pn|paged?|start|offset)$|page_?(n|i)/i.test(name)) return 'page'
  return isQueryName(name) ? 'search' : isRouteName(name) ? 'route' : 'other'
}

function differenceOf(links: AddressParts[], names: string[]): AddressFacts['differ'] {
  if (differ(links, ({ host }) => host)) return 'host'
  if (!differ(links, ({ path }) => path)) return names.length ? 'query' : 'none'
  // "All" has a step less, and stands first.
  const paths = links.slice(links.length > 2 ? 1 : 0).map(({ path }) => path.split('/').filter(Boolean))
  const steps = (paths[0] as string[]).filter((_, at) => differ(paths, (path) => path[at]))
  return steps.length <= 1 && (paths[0] as string[]).length > 1 && !differ(paths, ({ length }) => length)
    ? 'step'
    : 'path'
}

/** Compares the first few addresses with each other and with the page's. */
export function addressFacts(items: LiveListItem[], base: string, page: AddressParts | undefined): AddressFacts {
  // The last may be "More", which leads elsewhere.
  const linked = items.filter(({ href }) => href !== null)
  const sample = linked.slice(0, Math.min(SAMPLE, Math.max(2, linked.length - 1)))
  const links = sample.flatMap(({ href }) => (leadsAway(href) && linkOf(href, base)) || [])
  const last = links.at(-1)
  const opensTab = sample.some(({ target }) => attributeOf(target as Element, 'target') === '_blank')
  if (!last) {
    const jumps = sample.some(({ href }) => /^#[a-z]/i.test(href as string)) && differ(sample, ({ href }) => href)
    return {
      differ: jumps ? 'fragment' : 'none',
      parameter: 'none',
      staysOnPage: false,
      carriesSearch: false,
      opensTab,
    }
  }
  // A lone link stands beside the choice in force, whose address is the page's. One among script links tells nothing.
  const compared = sample.length === 1 && page ? [page, last] : links
  const names = differingParameters(compared)
  return {
    differ: differenceOf(compared, names),
    parameter: topicOf(names[0]),
    staysOnPage:
      !!page &&
      links.every(
        ({ host, path }) =>
          host === page.host && (path === page.path || (page.path.length > 1 && path.startsWith(page.path))),
      ),
    carriesSearch:
      links.every(({ path }) => /search/i.test(path)) ||
      [...last.query].some(([name, value]) => value !== '' && !names.includes(name) && isQueryName(name)),
    opensTab,
  }
}
