import type { Submission } from '../../schema/submission.ts'
import { formEncode, toByteString } from './encode.ts'
import type { Pair } from './pairs.ts'

export interface Body {
  type: string
  /** One character a byte. */
  bytes: string
}

const withCrlf = (text: string | null): string => (text ?? '').replace(/\r\n?|\n/g, '\r\n')

export const encodePair = ({ name, value }: Pair, encoding: string): string =>
  `${formEncode(withCrlf(name), encoding)}=${formEncode(withCrlf(value), encoding)}`

export const encodeQuery = (pairs: Pair[], encoding: string): string =>
  pairs.map((pair) => encodePair(pair, encoding)).join('&')

function multipart(pairs: Pair[], encoding: string): Body {
  const parts = pairs.map(({ name, value, file }) => {
    const quoted = toByteString(withCrlf(name), encoding).replace(/["\r\n]/g, encodeURIComponent)
    const upload = file ? '; filename=""\r\nContent-Type: application/octet-stream' : ''
    return `Content-Disposition: form-data; name="${quoted}"${upload}\r\n\r\n${toByteString(withCrlf(value), encoding)}\r\n`
  })
  // A browser's boundary is random. Ours is the first that no value holds, so that one input gives one output.
  const used = new Set(parts.join('').match(/FormlensBoundary\d{8}/g))
  let count = 0
  const numbered = () => `FormlensBoundary${String(count).padStart(8, '0')}`
  while (used.has(numbered())) count++
  const boundary = `----${numbered()}`
  return {
    type: `multipart/form-data; boundary=${boundary}`,
    bytes: `${parts.map((part) => `--${boundary}\r\n${part}`).join('')}--${boundary}--\r\n`,
  }
}

export function encodeBody(pairs: Pair[], { enctype, encoding }: Submission): Body {
  if (enctype === 'multipart/form-data') return multipart(pairs, encoding)
  if (enctype === 'application/x-www-form-urlencoded') return { type: enctype, bytes: encodeQuery(pairs, encoding) }
  const lines = pairs.map(({ name, value }) =>
    [name, value].map((text) => toByteString(withCrlf(text), encoding)).join('='),
  )
  return { type: enctype, bytes: lines.map((line) => `${line}\r\n`).join('') }
}
