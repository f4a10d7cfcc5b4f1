import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding-browser.js'
import { detect } from 'chardet'
import sniffEncoding from 'html-encoding-sniffer'

const SAMPLE_BYTES = 4096

export interface Decoded {
  text: string
  encoding: string
}

/** One character a byte, for finding ASCII in any encoding. */
export const asLatin = (bytes: Uint8Array): string => new TextDecoder('latin1').decode(bytes)

/**
 * Decodes a page as Chrome does at the top level: by its byte order mark, by a declaration wherever it stands,
 * else by a guess. In a frame, Chrome would take an undeclared page for UTF-8 instead.
 */
export function decodePage(bytes: Uint8Array, declared?: string): Decoded {
  const latin = asLatin(bytes)
  const from = (pattern: RegExp) => bytes.subarray(Math.max(0, latin.search(pattern)))
  const sniff = (part: Uint8Array) =>
    sniffEncoding(part, { transportLayerEncodingLabel: declared, defaultEncoding: '' })
  const encoding =
    sniff(bytes) || sniff(from(/<meta[^<>]+charset/i)) || guess(from(/[^\t-~]/).subarray(0, SAMPLE_BYTES))
  return { text: legacyHookDecode(bytes, encoding), encoding }
}

function guess(sample: Uint8Array): string {
  return normalizeEncoding(detect(sample) ?? '') ?? 'windows-1252'
}

/** A style sheet has its page's encoding unless it says otherwise. */
export function decodeSheet(bytes: Uint8Array, pageEncoding: string): string {
  const declared = /^@charset "([^"]+)"/.exec(asLatin(bytes.subarray(0, 64)))?.[1] ?? ''
  return legacyHookDecode(bytes, normalizeEncoding(declared) ?? pageEncoding)
}
