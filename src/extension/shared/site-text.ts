import type { Site } from '../../schema/unified-interface.ts'

/** A short name for a page: its host, or a local file's name. */
export function siteName(url: string): string {
  if (!URL.canParse(url)) return url
  const { hostname, pathname } = new URL(url)
  return hostname.replace(/^www\./, '') || pathname.slice(pathname.lastIndexOf('/') + 1)
}

export const titleOf = ({ title, url }: Pick<Site, 'title' | 'url'>): string => title || siteName(url)

const LABELS_NAMED = 3

export function shortAddress(url: string): string {
  const short = url.replace(/^(https?:\/\/(www\.)?|file:\/\/\/)|\/$/g, '')
  // Unlike decodeURIComponent, this does not throw on a stray percent sign.
  return new URLSearchParams(`short=${short.replace(/[+&]/g, encodeURIComponent)}`).get('short') ?? short
}

/** What tells a site from others of its name: its address, where it sends to if that is elsewhere, and which form it is. */
export function detailOf({ url, schema: { action, heading, attributes } }: Site): string {
  const isElsewhere = action?.startsWith('http') && siteName(action) !== siteName(url)
  const address = action && isElsewhere ? `${shortAddress(url)} → ${shortAddress(action)}` : shortAddress(url)
  const labels = attributes.slice(0, LABELS_NAMED).flatMap(({ label }) => label ?? [])
  return [address, heading || labels.join(', ')].filter(Boolean).join(' · ')
}

/** Sites that share a title go by their addresses. */
export function distinctTitles(sites: Site[]): string[] {
  const byTitle = Map.groupBy(sites, titleOf)
  return sites.map((site) => (byTitle.get(titleOf(site))?.length === 1 ? titleOf(site) : shortAddress(site.url)))
}
