import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { form, list, page, seedsFor } from '../support/seed-shops.ts'
import { numbered } from './measure.ts'

/** How long ten slow sites take to answer, the slowest first. */
export const SLOW_MS = numbered(10, (at) => 5000 - 100 * at)

/** `/MS/METHOD` is a form whose results take that long. */
export async function serveShops() {
  const server = createServer(async ({ url }, response) => {
    const [, ms, method, isSearch] = url.split('/')
    if (isSearch) await sleep(Number(ms))
    const shown = form({}, { tag: `action=/${ms}/${method}/find method=${method}` })
    response.writeHead(200, { 'content-type': 'text/html' }).end(page(shown, isSearch ? list(seedsFor('bean')) : ''))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return { server, origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}` }
}
