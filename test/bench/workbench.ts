// Each step of a visit to the workbench, once, with the longest that the page was blocked during it.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { startDemoServer } from '../../src/demo/server.ts'
import { downloadedBy, ExtensionBrowser } from '../support/extension.ts'
import { button, drop, openWorkbench } from '../support/workbench.ts'
import { scratchFolder } from './inputs.ts'
import { atBothSizes, cell, counted, duration, timed } from './measure.ts'

const SHOPS = ['pagewright', 'foxed-folio', 'moxiang', 'stackwell']
const MATCH = 'select[aria-label^="Unified field of"]'

/** A folder of the demo bookshops' pages, each as if saved from a site of its own. */
async function savedPages(count: number) {
  const demo = await startDemoServer()
  const shops = await Promise.all(SHOPS.map(async (slug) => (await fetch(`${demo.url}${slug}/`)).arrayBuffer()))
  await demo.close()
  const folder = scratchFolder()
  for (let at = 0; at < count; at++) {
    const mark = Buffer.from(`<!-- saved from url=(0000)https://shop${at}.test/ -->`)
    writeFileSync(join(folder, `${at}.html`), Buffer.concat([mark, Buffer.from(shops[at % shops.length])]))
  }
  return folder
}

async function visit(browser: ExtensionBrowser, sites: number) {
  const folder = await savedPages(sites)
  const page = await openWorkbench(browser, 'batch')
  page.setDefaultTimeout(180_000)
  await page.addInitScript(() => {
    globalThis.blocked = []
    new PerformanceObserver((list) =>
      globalThis.blocked.push(...list.getEntries().map((task) => task.duration)),
    ).observe({ type: 'longtask' })
  })
  await page.reload()
  await page.locator('.drop-zone').waitFor()

  const cells: Record<string, string> = {}
  async function step(feature: string, action: () => Promise<unknown>, shows: string) {
    const time = await timed(() => action().then(() => page.locator(shows).first().waitFor()))
    const blocked = Math.max(0, ...(await page.evaluate(() => globalThis.blocked.splice(0))))
    cells[feature] = cell(duration(time) + (blocked ? `, blocked ${duration(blocked)}` : ''), counted(sites, 'sites'))
  }
  const goTo = (route: string) => () => page.evaluate((hash) => location.assign(`#${hash}`), route)

  await step('Drop a folder', () => drop(page, [folder]), '.row-title')
  await step('Extract all', () => page.click('.batch-progress button'), '.batch-progress button:disabled')
  await step('Export CSV', () => downloadedBy(page, () => button(page, 'CSV').click()), 'h1')
  await step('Save to the library', () => button(page, 'Save to library').click(), '.toasts .success')
  await goTo('library')()
  await step('Open the library', () => page.reload(), '.row-title')
  await step('Unified form', goTo('domain/books'), '.unified-form')
  await step('Type six letters', () => page.locator('[data-key=author] input').pressSequentially('Austen'), 'h1')
  await step('Table of matches', goTo('domain/books/matches'), '.match-table')
  await step('Ontology', goTo('domain/books/ontology'), '.ontology')
  await goTo('library')()
  await step('Open a site', () => page.locator('.row-title').first().click(), MATCH)
  const match = page.locator(MATCH).first()
  await step('Correct a match', () => match.selectOption({ index: 1 }), 'select.corrected')
  return cells
}

export const workbench = () =>
  atBothSizes('Workbench', [10, 1000], async (sites) => {
    const browser = await ExtensionBrowser.launch()
    return visit(browser, sites).finally(() => browser.close())
  })
