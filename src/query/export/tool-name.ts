import { hashOf } from '../../language/hash.ts'
import type { Site } from '../../schema/unified-interface.ts'
import { asciiWords } from '../input/parameters.ts'
import type { Source } from '../site-of.ts'

/** Leaves room for a prefix, a hash and a number within the 64 characters that a tool's name may have. */
const LONGEST = 46
const TITLE_WORDS = 3
const SAYS_NOTHING = /^(www|index|search|php|html?|aspx?|jsp|cgi)$/
const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])$/
const NUMERIC = /^[\d.]+$|^\[/
const UNWRITABLE = /%[\da-f]{2}|[^ -~]/gi

/** A host that is only a number or this machine says nothing, so the site's own name goes first. */
function placeOf({ url, title }: Site): string {
  if (!URL.canParse(url)) return ''
  const { hostname, port, pathname, search, hash } = new URL(url)
  const isLocal = LOOPBACK.test(hostname)
  const name = isLocal || NUMERIC.test(hostname) ? asciiWords(title).slice(0, TITLE_WORDS).join(' ') : ''
  const host = isLocal ? name || 'localhost' : `${name} ${hostname}`
  return [host, port, pathname, search.replace(/[?&][^=&]*=/g, ' '), hash].join(' ')
}

/**
 * By the source alone, so that tools which are exported one at a time differ too, and keep their names. A hash stands
 * for what is too long, or cannot be written in ASCII.
 */
export function toolName(source: Source): string {
  const subject = 'sites' in source ? (source.domain ?? '') : placeOf(source)
  const written = subject.replace(UNWRITABLE, ' ')
  const name = asciiWords(written)
    .filter((word) => !SAYS_NOTHING.test(word))
    .join('_')
  if (name && name.length <= LONGEST && written === subject) return `search_${name}`
  const identity = 'sites' in source ? (source.domain ?? source.sites.map(({ url }) => url).join()) : source.url
  return `search_${name.slice(0, LONGEST).replace(/_$/, '') || 'sites'}_${(hashOf(identity) >>> 0).toString(36).slice(-4)}`
}
