// What a search costs beyond the sites' own time, in a warm browser.
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { chromium } from 'playwright-core'
import { extract, search } from '../../dist/cli/index.js'
import { launchOptions, UNATTENDED } from '../../src/cli/browser/launch-options.ts'
import { form, list, page, seedsFor } from '../support/seed-shops.ts'
import { cell, duration, figure, medianTime, numbered, type Row } from './measure.ts'

const RUNS = 5
const SITES = 10
const SLOWEST_MS = 5000
const BEANS = { Keyword: 'bean' }

/** `/MS/METHOD` is a form whose results take that long. */
async function serveShops() {
  const server = createServer(async ({ url }, response) => {
    const [, ms, method, isSearch] = url.split('/')
    if (isSearch) await sleep(Number(ms))
    const shown = form({}, { tag: `action=/${ms}/${method}/find method=${method}` })
    response.writeHead(200, { 'content-type': 'text/html' }).end(page(shown, isSearch ? list(seedsFor('bean')) : ''))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return { server, origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}` }
}

export async function searching(): Promise<Row[]> {
  const { server, origin } = await serveShops()
  const browser = await chromium.launch(launchOptions('loopback', UNATTENDED))
  const tab = await browser.newPage()
  async function saved(path: string) {
    await tab.goto(origin + path)
    return extract(tab)
  }
  async function ask(target, sources) {
    const { records } = await search(target, sources, BEANS)
    if (records.length !== seedsFor('bean').length * sources.length)
      throw new Error(`${records.length} rows were found`)
  }
  /** The site's own time is that of the same loads by Playwright alone. */
  async function cost(method: string) {
    const schema = await saved(`/0/${method}`)
    const loads = [...(method === 'post' ? [`/0/${method}`] : []), `/0/${method}/find`]
    const own = await medianTime(RUNS, async () => {
      for (const path of loads) await tab.goto(origin + path)
    })
    return duration((await medianTime(RUNS, () => ask(tab, [schema]))) - own)
  }
  try {
    const costs: Row = [
      '`search`, beyond the site’s own time',
      'Node API',
      cell(await cost('get'), 'by address'),
      cell(await cost('post'), 'by the live form'),
    ]
    const slow = []
    for (const ms of numbered(SITES, (at) => SLOWEST_MS - 100 * at)) slow.push(await saved(`/${ms}/get`))
    const alone = await medianTime(1, () => ask(browser, slow.slice(0, 1)))
    const together = await medianTime(1, () => ask(browser, slow))
    const ratio = `${figure(together / alone)} times as long`
    return [
      costs,
      ['`search` of slow sites', 'Node API', cell(duration(alone), 'the slowest'), cell(ratio, `${SITES} sites`)],
    ]
  } finally {
    await browser.close()
    server.close()
  }
}
