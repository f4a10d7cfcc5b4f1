import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'

const START_BYTES = 65536
/** The comments, the doctype and the <html> tag. A comment further down is the site's, and not the saver's. */
const PROLOGUE = /\s*(?:<!--([\s\S]*?)-->|<(?:!doctype|\?xml|html)\b[^>]*>)/giy
/** As Chrome, Edge and Internet Explorer write it, and as SingleFile does. */
const NOTE = /^\s*(?:saved from url=\(\d+\)|.*\bSingleFile\s+url:\s*)(https?:\/\/\S+)/i

/** The web address that a page was saved from, by the comment at its top. */
export function savedFrom(page: Uint8Array): string | undefined {
  for (const [, comment = ''] of legacyHookDecode(page.subarray(0, START_BYTES)).matchAll(PROLOGUE)) {
    const address = NOTE.exec(comment)?.[1]
    if (address && URL.canParse(address)) return new URL(address).href
  }
  return undefined
}
