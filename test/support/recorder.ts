import { buffer } from 'node:stream/consumers'
import { serve } from './loopback.ts'

export interface Recorded {
  method: string
  path: string
  type: string | undefined
  /** One character a byte. */
  body: string
}

/** A multipart boundary is the sender's free choice. */
export function withPlainBoundary(request: Recorded): Recorded {
  const boundary = request.type?.match(/boundary=(.+)/)?.[1]
  if (!boundary) return request
  return { ...request, type: request.type.replace(boundary, 'B'), body: request.body.replaceAll(boundary, 'B') }
}

/** A loopback site that shows `site.page` at /, and records what is sent to /find and /other. */
export async function serveRecorder(html = '', encoding = 'utf-8') {
  const record = async (response, request) => {
    const body = (await buffer(request)).toString('latin1')
    site.received.push(
      withPlainBoundary({ method: request.method, path: request.url, type: request.headers['content-type'], body }),
    )
    response.writeHead(200, { 'content-type': 'text/html' }).end('<title>Results</title>Found')
  }
  const show = (response) =>
    response.writeHead(200, { 'content-type': `text/html; charset=${site.encoding}` }).end(site.html)
  const { origin } = await serve({ '/': show, '/find': record, '/other': record })
  const site = { origin, html, encoding, received: [] as Recorded[] }
  return site
}

/** Text for an attribute or an element, in ASCII, so that one page can be served in any encoding. */
export const asHtml = (text: string) => text.replace(/[^\w ]/gu, (sign) => `&#${sign.codePointAt(0)};`)
