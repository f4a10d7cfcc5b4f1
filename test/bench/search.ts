// What a search costs beyond the sites' own time.
import { setTimeout as sleep } from 'node:timers/promises'
import { chromium } from 'playwright-core'
import { search } from '../../dist/cli/index.js'
import { launchOptions, UNATTENDED } from '../../src/cli/browser/launch-options.ts'
import { run } from '../apps/host.ts'
import { CLI } from '../support/cli.ts'
import { seedsFor } from '../support/seed-shops.ts'
import { call, connect, THINKING_MS } from './mcp-client.ts'
import { cell, duration, median, medianTime, type Row, repeated, timed } from './measure.ts'
import { SLOW_MS, serveShops } from './shops.ts'

const RUNS = 5
const SITES = SLOW_MS.length
const BEANS = { Keyword: 'bean' }

type Ask = (paths: string[]) => Promise<string>

/** How long a search of these sites takes. It throws unless each gave its rows. */
async function timeOf(ask: Ask, paths: string[], runs = RUNS) {
  const times = await repeated(runs, async () => {
    await sleep(THINKING_MS)
    return timed(async () => {
      const rows = (await ask(paths)).match(/"item": ?\d/g)?.length
      if (rows !== seedsFor('bean').length * paths.length) throw new Error(`${rows} rows were found`)
    })
  })
  return median(times)
}

export async function searching(): Promise<Row[]> {
  const { server, origin } = await serveShops()
  const browser = await chromium.launch(launchOptions('loopback', UNATTENDED))
  const client = await connect([CLI, 'mcp'])
  const tab = await browser.newPage()
  const urlsOf = (paths: string[]) => paths.map((path) => origin + path)
  const askers: Record<string, Ask> = {
    'Node API': async (paths) => JSON.stringify(await search(paths[1] ? browser : tab, urlsOf(paths), BEANS)),
    MCP: (paths) => call(client, ['search', { urls: urlsOf(paths), values: BEANS }]),
    Command: (paths) => run(process.execPath, [CLI, 'search', '--format', 'json', ...urlsOf(paths), 'Keyword=bean']),
  }

  /** The site's own time is that of the same two loads by Playwright alone. */
  async function cost(through: string, method: string) {
    const [ask, path] = [askers[through], `/0/${method}`]
    const own = await medianTime(RUNS, async () => {
      for (const url of urlsOf([path, `${path}/find`])) await tab.goto(url)
    })
    const one = await timeOf(ask, [path])
    if (through !== 'Command') return duration(one - own)
    // The command starts Node and a browser once, however many sites there are.
    const each = ((await timeOf(ask, Array(SITES).fill(path), 3)) - one) / (SITES - 1)
    return `${duration(each - own)} for each site after the first, which takes ${duration(one)}`
  }

  const slow = SLOW_MS.map((ms) => `/${ms}/get`)
  const rows: Row[] = []
  try {
    for (const [through, ask] of Object.entries(askers)) {
      const costs = [cell(await cost(through, 'get'), 'by address'), cell(await cost(through, 'post'), 'by the form')]
      rows.push(['`search`, beyond the site’s own time', through, costs[0], costs[1]])
      const [alone, together] = [await timeOf(ask, slow.slice(0, 1), 1), await timeOf(ask, slow, 1)]
      const ratio = `${(together / alone).toFixed(2)} times as long`
      rows.push([
        '`search` of slow sites',
        through,
        cell(duration(alone), 'the slowest'),
        cell(ratio, `${SITES} sites`),
      ])
    }
    return rows
  } finally {
    await Promise.all([browser.close(), client.close()])
    server.close()
  }
}
