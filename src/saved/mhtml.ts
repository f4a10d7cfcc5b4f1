import { latin1fromString, latin1toString } from '@exodus/bytes/single-byte.js'
import { parseMhtml } from 'mhtml-stream'

export interface MhtmlPart {
  content: Uint8Array
  contentType: string | undefined
  location: string | undefined
  /** What a `cid:` address calls it. */
  id: string | undefined
}

export const isHtml = ({ contentType }: { contentType?: string }): boolean => /^text\/html/i.test(contentType ?? '')

/** Latin-1 maps each byte to one character and back, so ASCII can be edited whatever the real encoding is. */
export const editAscii = (bytes: Uint8Array, edit: (text: string) => string): Uint8Array =>
  latin1fromString(edit(latin1toString(bytes)))

/** MIME demands CRLF, which Git and editors often turn into LF. */
async function* withCrlf(archive: Uint8Array): AsyncGenerator<Uint8Array> {
  yield editAscii(archive, (text) => (text.includes('\r\n\r\n') ? text : text.replace(/\r?\n/g, '\r\n')))
}

/** An archive's parts in order. The page is the first that is HTML. Rejects if the archive is damaged. */
export async function unpackMhtml(archive: Uint8Array): Promise<MhtmlPart[]> {
  const parts: MhtmlPart[] = []
  for await (const { headers, content } of parseMhtml(withCrlf(archive))) {
    parts.push({
      content,
      contentType: headers.get('Content-Type') ?? undefined,
      location: headers.get('Content-Location') ?? undefined,
      id: headers.get('Content-ID')?.replace(/^<|>$/g, ''),
    })
  }
  return parts
}
