import type { ResultSnapshot } from './snapshot.ts'

/** The absolute address, if it is one of the web. Only a saved page may lead to files. */
export function absolute(written: string, { base, url }: ResultSnapshot): string | null {
  if (!written || !URL.canParse(written, base)) return null
  const address = new URL(written, base)
  const isAllowed = /^https?:$/.test(address.protocol) || (address.protocol === 'file:' && url.startsWith('file:'))
  if (!isAllowed) return null
  if (address.username || address.password) address.username = address.password = ''
  return address.href
}

/** Where a link leads. A bare `#` or `#top` stays on the page, while `#/books/7` is a route of an application. */
export const targetOf = (href: string, snapshot: ResultSnapshot): string | null =>
  /^#(?![/!])|#$/.test(href) ? null : absolute(href, snapshot)
