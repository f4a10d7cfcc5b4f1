/** An address as far as it tells sites apart. */
export interface Address {
  /** Without `www.`. Empty for a saved file. */
  host: string
  /** With the route after a `#/`, and without session ids. */
  path: string[]
  parameters: [name: string, value: string][]
}

export function addressOf(url: string): Address {
  if (!URL.canParse(url)) return { host: '', path: [url], parameters: [] }
  const { protocol, host, pathname, search, hash } = new URL(url)
  const [, route = '', routeQuery = ''] = /^#!?(\/[^?]*)(.*)/.exec(hash) ?? []
  return {
    host: protocol === 'file:' ? '' : host.replace(/^www\./, ''),
    path: `${pathname}${route}`.split('/').flatMap((step) => step.replace(/;.*/, '') || []),
    parameters: [...new URLSearchParams(search), ...new URLSearchParams(routeQuery)],
  }
}

/** Whether `whole` is `start`, or lies below it. */
export const leadsTo = (start: Address, whole: Address): boolean =>
  start.host === whole.host && start.path.every((step, at) => step === whole.path[at])

/** A dropped file's path starts where the drop did, so `a.html` may be `shops/a.html`. */
export function isSamePath(a: Address, b: Address): boolean {
  if (a.host || b.host) return leadsTo(a, b) && leadsTo(b, a)
  const shared = Math.min(a.path.length, b.path.length)
  return a.path.slice(-shared).join('/') === b.path.slice(-shared).join('/')
}
