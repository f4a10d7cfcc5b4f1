import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { latin1toString } from '@exodus/bytes/single-byte.js'
import PostalMime, { decodeWords, type HeaderLine } from 'postal-mime'

const [LF, CR, SPACE] = [0x0a, 0x0d, 0x20]

/**
 * A node of the parser's tree. Its published result is made for mail, and has neither the parts' addresses nor their
 * bytes. The tree is not in its types, so package.json pins the version, and the build bundles it.
 */
export interface MimeNode {
  childNodes: MimeNode[]
  rawHeaderLines: HeaderLine[]
  contentType: { multipart: string | false; parsed: { value: string; params: Record<string, string | undefined> } }
  content: ArrayBuffer | null
}

/** Rejects a message that is cut off: the parser would give what there is, and half a page reads as a whole one. */
export async function parseMime(message: Uint8Array): Promise<MimeNode> {
  // An editor that saved the file again may have marked it, turned it into UTF-16, or ended its lines with CR alone.
  const unmarked = getBOMEncoding(message) ? new TextEncoder().encode(legacyHookDecode(message)) : message
  const bytes = unmarked.includes(LF) ? unmarked : unmarked.map((byte) => (byte === CR ? LF : byte))
  const parser = new PostalMime()
  await parser.parse(bytes.subarray(bytes.findIndex((byte) => byte > SPACE)))
  const { root } = parser as unknown as { root: MimeNode }
  const { multipart, parsed } = root.contentType
  if (multipart && !latin1toString(bytes).includes(`--${parsed.params.boundary}--`)) throw new Error('it is cut off')
  return root
}

/** A header that holds an address or an id. A long one is folded, and the folds are not part of it (RFC 2557, 4.4). */
export function addressHeader({ rawHeaderLines }: MimeNode, name: string): string | undefined {
  const line = rawHeaderLines.find(({ key }) => key === name)?.line
  const value = line?.slice(line.indexOf(':') + 1).replace(/\r?\n[ \t]*/g, '')
  return decodeWords(value ?? '').trim() || undefined
}
