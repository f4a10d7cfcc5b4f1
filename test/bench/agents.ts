// The same searches through `formlens mcp` and through Playwright's MCP server, each by the SDK's client.
import { readFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { findBrowser } from '../../src/cli/browser/find-browser.ts'
import { APPS } from '../apps/apps.ts'
import { type App, run } from '../apps/host.ts'
import { CLI } from '../support/cli.ts'
import { scratchFile } from './inputs.ts'
import { call, connect, type Step, THINKING_MS } from './mcp-client.ts'
import { duration, figure, median, type Row, repeated } from './measure.ts'

const PEER = '@playwright/mcp@0.0.88'
const PEER_FOLDER = resolve('.cache/playwright-mcp')
const RUNS = 3
const PAGES = 3

const click = (target: string): Step => ['browser_click', { target }]
const type = (target: string, text: string): Step => ['browser_type', { target, text, submit: true }]

/** The fewest acts that ask the question, and the one that turns a page, for an agent that never errs. */
const PATHS: Record<keyof typeof APPS, (keyword: string) => { ask: Step[]; turn: (page: number) => Step }> = {
  MediaWiki: (keyword) => ({
    ask: [click('[name=ns0]'), click('[name=ns12]'), type('#searchText input', keyword)],
    turn: () => click('.mw-nextlink >> nth=0'),
  }),
  Gitea: (keyword) => ({
    ask: [type('[name=q]', keyword), click('#issue-list a[href*="labels="]:has-text("bug") >> nth=0')],
    turn: () => click('.pagination a:has-text("Next")'),
  }),
  Django: (keyword) => ({
    ask: [type('#searchbar', keyword), click('#changelist-filter a:text-is("Tools")')],
    turn: (page) => click(`.paginator a:text-is("${page}")`),
  }),
}

async function byFormlens(client: Client, { url, values }: App) {
  const form = await call(client, ['read_form', { url }])
  return form + (await call(client, ['search', { urls: [url], values, pages: PAGES }]))
}

/** It saves each snapshot as a file. Only those of the form and of the result pages are read. */
async function byPeer(client: Client, { url, values }: App, name: string, folder: string) {
  const { ask, turn } = PATHS[name](values.Search)
  const steps: Step[] = [['browser_navigate', { url }], ...ask, turn(2), turn(3)]
  let returned = ''
  for (const [at, step] of steps.entries()) {
    const answer = await call(client, step)
    const isRead = at === 0 || at >= steps.length - PAGES
    returned += answer + (isRead ? readFileSync(join(folder, /\[Snapshot\]\((.*?)\)/.exec(answer)[1]), 'utf8') : '')
  }
  return returned
}

async function measure(search: () => Promise<string>, { titles }: App) {
  await sleep(THINKING_MS)
  const start = performance.now()
  const returned = await search()
  const ms = performance.now() - start
  const lost = titles.find((title) => !returned.includes(title))
  if (lost) throw new Error(`The answer lacks "${lost}"`)
  return { ms, characters: returned.length }
}

async function compare(name: string, app: App): Promise<Row> {
  const args = ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--disable-background-networking']
  const launchOptions = { executablePath: findBrowser(), headless: true, chromiumSandbox: false, args }
  const config = scratchFile('peer.json', JSON.stringify({ browser: { isolated: true, launchOptions } }))
  const [folder, state] = [dirname(config), app.storageState ? ['--storage-state', app.storageState] : []]
  const ours = await connect([CLI, 'mcp', ...state], folder)
  const peer = await connect(
    [join(PEER_FOLDER, 'node_modules/@playwright/mcp/cli.js'), '--config', config, ...state],
    folder,
  )
  try {
    // The first run warms the browsers and the application.
    const [, ...runs] = await repeated(RUNS + 1, async () => [
      await measure(() => byFormlens(ours, app), app),
      await measure(() => byPeer(peer, app, name, folder), app),
    ])
    const cell = (key: 'ms' | 'characters', show: (value: number) => string) => {
      const [own, other] = [0, 1].map((side) => median(runs.map((both) => both[side][key])))
      return `${(own / other).toFixed(2)} (${show(own)} against ${show(other)})`
    }
    return [
      `Search ${name}: time, characters`,
      'MCP, beside Playwright MCP',
      cell('ms', duration),
      cell('characters', figure),
    ]
  } finally {
    await Promise.all([ours.close(), peer.close()])
  }
}

export async function agents() {
  // It brings a Playwright of its own, so it is no dependency of the project.
  await run('npm', ['install', '--prefix', PEER_FOLDER, '--ignore-scripts', PEER])
  const rows: Row[] = []
  for (const [name, start] of Object.entries(APPS)) {
    const app = await start()
    rows.push(await compare(name, app).finally(app.stop))
  }
  return rows
}
