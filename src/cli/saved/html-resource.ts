import { isAscii, isUtf8 } from 'node:buffer'
import sniffEncoding from 'html-encoding-sniffer'
import type { ServedResource } from './saved-page.ts'

/** Chrome guesses an undeclared encoding wherever a page comes from, but guesses UTF-8 only for local files. */
export function htmlResource(body: Buffer, type = 'text/html'): ServedResource {
  const isLocalUtf8 = !isAscii(body) && isUtf8(body) && sniffEncoding(body, { defaultEncoding: 'UTF-8' }) === 'UTF-8'
  return { body, contentType: isLocalUtf8 ? `${type}; charset=utf-8` : type }
}

/** Latin-1 maps each byte to one character and back, so ASCII can be edited whatever the real encoding is. */
export const editAscii = (body: Buffer, edit: (text: string) => string): Buffer =>
  Buffer.from(edit(body.toString('latin1')), 'latin1')
