import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'

export const LARGEST_MEGABYTES = 64

const START_BYTES = 16384
const TAG_OPENER = 0x3c
const MIME_HEADERS = /^(?:[\w-]+:.*\n(?:[ \t].*\n)*)*?content-type:\s*(multipart\/|text\/html|application\/xhtml)/i
/** A property list, binary or XML. A binary one may name its keys anywhere, so it is known by its first bytes alone. */
const WEB_ARCHIVE = /^bplist0|^<\?xml[^>]*>\s*(<!DOCTYPE plist[^>]*>\s*)?<plist[\s\S]*<key>WebMainResource</

/** What a file that holds no page is instead. */
export type OtherFile = 'empty' | 'pdf' | 'webarchive' | 'unmarked-utf-16' | 'binary' | 'text'

/** Tells a saved page by its content, whatever the file is called. */
export function kindOfFile(bytes: Uint8Array): 'html' | 'mhtml' | OtherFile {
  const start = legacyHookDecode(bytes.subarray(0, START_BYTES), 'windows-1252')
  if (MIME_HEADERS.test(start.trimStart().replace(/\r\n?/g, '\n'))) return 'mhtml'
  if (WEB_ARCHIVE.test(start)) return 'webarchive'
  if (!start.trim() && bytes.length <= START_BYTES) return 'empty'
  if (start.startsWith('%PDF-')) return 'pdf'
  if (/^(<\0|\0<)/.test(start)) return 'unmarked-utf-16'
  // A page may hold a stray control character, but compressed data is one tenth of them.
  const controls = [...start].filter((character) => character < '\t').length
  if (controls > 1 + start.length / 100) return 'binary'
  return bytes.includes(TAG_OPENER) ? 'html' : 'text'
}
