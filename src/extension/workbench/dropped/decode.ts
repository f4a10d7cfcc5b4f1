import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding-browser.js'
import sniffEncoding from 'html-encoding-sniffer'
import { guessEncoding } from './guess-encoding.ts'

interface Decoded {
  text: string
  encoding: string
}

/** One character a byte, for finding ASCII in any encoding. */
const asLatin = (bytes: Uint8Array): string => new TextDecoder('latin1').decode(bytes)

/**
 * Decodes a page as Chrome does at the top level: by its byte order mark, by a declaration wherever it stands,
 * else by a guess. In a frame, Chrome would take an undeclared page for UTF-8 instead.
 */
export async function decodePage(bytes: Uint8Array, declared?: string): Promise<Decoded> {
  const fromDeclaration = () => bytes.subarray(Math.max(0, asLatin(bytes).search(/<meta[^<>]+charset/i)))
  const sniff = (part: Uint8Array) =>
    sniffEncoding(part, { transportLayerEncodingLabel: declared, defaultEncoding: '' })
  const encoding = sniff(bytes) || sniff(fromDeclaration()) || (await guessEncoding(bytes))
  return { text: legacyHookDecode(bytes, encoding), encoding }
}

/** A style sheet has its page's encoding unless it says otherwise. */
export function decodeSheet(bytes: Uint8Array, pageEncoding: string): string {
  const declared = /^@charset "([^"]+)"/.exec(asLatin(bytes.subarray(0, 64)))?.[1] ?? ''
  return legacyHookDecode(bytes, normalizeEncoding(declared) ?? pageEncoding)
}
