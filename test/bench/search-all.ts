// What Search all costs beyond the sites' own time, from its message to the last row in the table.
import { setTimeout as sleep } from 'node:timers/promises'
import { chromium } from 'playwright-core'
import { extract } from '../../dist/cli/index.js'
import { launchOptions, UNATTENDED } from '../../src/cli/browser/launch-options.ts'
import { planAssignments } from '../../src/query/input/plan-assignments.ts'
import type { SitePlan } from '../../src/query/plan/plan.ts'
import { siteOf } from '../../src/query/site-of.ts'
import { launchOnResults } from '../support/bare-browser.ts'
import { seedsFor } from '../support/seed-shops.ts'
import { cell, duration, median, type Row, repeated } from './measure.ts'
import { SLOW_MS, serveShops } from './shops.ts'

const RUNS = 9
/** For the last run's tabs to close. */
const REST_MS = 500

async function planned(urls: string[]): Promise<SitePlan[]> {
  const browser = await chromium.launch(launchOptions('loopback', UNATTENDED))
  const [tab, plans] = [await browser.newPage(), []]
  for (const url of urls) {
    await tab.goto(url)
    plans.push(...planAssignments(siteOf(await extract(tab)), ['Keyword=bean']))
  }
  await browser.close()
  return plans
}

/** Runs in the workbench, and gives the milliseconds until no site is at work. The table must then have all the offers. */
const search = (sites: SitePlan[], offers: number) => `(async () => {
  const start = performance.now()
  await chrome.runtime.sendMessage(${JSON.stringify({ type: 'search-start', question: { domain: null, sites } })})
  const states = () => [...document.querySelectorAll('.site-card [role=status]')].map((badge) => badge.textContent)
  const until = (holds) => new Promise((resolve) => {
    const observer = new MutationObserver(() => holds() && resolve(observer.disconnect()))
    observer.observe(document.body, { subtree: true, childList: true, characterData: true })
    if (holds()) resolve(observer.disconnect())
  })
  await until(() => states().some((text) => text.endsWith('…')))
  await until(() => !states().some((text) => text.endsWith('…')))
  if (!document.body.textContent.includes(' ${offers} offers')) throw new Error(states().join())
  return performance.now() - start
})()`

/** The site's own time: the same loads in a new background tab, which nothing reads. */
const load = (urls: string[]) => `(async () => {
  const start = performance.now()
  let id
  for (const url of ${JSON.stringify(urls)}) {
    id = (await (id ? chrome.tabs.update(id, { url }) : chrome.tabs.create({ url, active: false }))).id
    await new Promise((loaded) => chrome.tabs.onUpdated.addListener(function note(tabId, { status }) {
      if (tabId === id && status === 'complete') loaded(chrome.tabs.onUpdated.removeListener(note))
    }))
  }
  const time = performance.now() - start
  await chrome.tabs.remove(id)
  return time
})()`

export async function searchAll(): Promise<Row[]> {
  // A server for each, since Chrome opens only six connections to one.
  const shops = await Promise.all(SLOW_MS.map(serveShops))
  const urls = ['get', 'post'].map((method) => `${shops[0].origin}/0/${method}`)
  const slowUrls = SLOW_MS.map((ms, at) => `${shops[at].origin}/${ms}/get`)
  const [byAddress, byForm, ...slow] = await planned([...urls, ...slowUrls])
  const { inWorkbench, close } = await launchOnResults()
  const timeOf = (expression: string): Promise<number> => sleep(REST_MS).then(() => inWorkbench(expression))
  const ask = (sites: SitePlan[]) => timeOf(search(sites, seedsFor('bean').length * sites.length))
  const cost = async (site: SitePlan, loads: string[]) =>
    duration(median(await repeated(RUNS, async () => (await ask([site])) - (await timeOf(load(loads))))))
  try {
    const costs: Row = [
      'Search all, beyond the site’s own time',
      'Workbench',
      cell(await cost(byAddress, [`${urls[0]}/find`]), 'by address'),
      cell(await cost(byForm, [urls[1], `${urls[1]}/find`]), 'by the live form'),
    ]
    const alone = await ask(slow.slice(0, 1))
    const ratio = `${((await ask(slow)) / alone).toFixed(2)} times as long`
    return [
      costs,
      [
        'Search all of slow sites',
        'Workbench',
        cell(duration(alone), 'the slowest'),
        cell(ratio, `${slow.length} sites`),
      ],
    ]
  } finally {
    await close()
    for (const { server } of shops) server.close()
  }
}
