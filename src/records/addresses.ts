import type { ResultSnapshot } from './snapshot.ts'

function parsed(written: string, base: string): URL | undefined {
  try {
    return new URL(written, base)
  } catch {
    return undefined
  }
}

/** The absolute address, if it is one of the web. Only a saved page may lead to files. */
export function absolute(written: string, { base, url }: ResultSnapshot): string | null {
  const address = written && parsed(written, base)
  if (!address) return null
  const { href } = address
  if (!/^https?:/.test(href) && !(href.startsWith('file:') && url.startsWith('file:'))) return null
  if (!href.includes('@')) return href
  address.username = address.password = ''
  return address.href
}

/** Where a link leads. A bare `#` or `#top` stays on the page, while `#/books/7` is a route of an application. */
export const targetOf = (href: string, snapshot: ResultSnapshot): string | null =>
  /^#(?![/!])|#$/.test(href) ? null : absolute(href, snapshot)
