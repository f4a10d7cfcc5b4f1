// Milliseconds for each step in the workbench, and the longest that the page was blocked during it.
// usage: tsx test/bench/workbench.ts [SIZE...]   (after `npm run build:extension`)
import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { startDemoServer } from '../../src/demo/server.ts'
import { downloadedBy, ExtensionBrowser } from '../support/extension.ts'
import { button, drop, openWorkbench } from '../support/workbench.ts'

const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [10, 1000]
const demo = await startDemoServer()
const shops = await Promise.all(
  ['pagewright', 'foxed-folio', 'moxiang', 'stackwell'].map(async (slug) =>
    (await fetch(`${demo.url}${slug}/`)).arrayBuffer(),
  ),
)
await demo.close()

const savedPage = (at: number) =>
  Buffer.concat([
    Buffer.from(`<!-- saved from url=(0000)https://shop${at}.test/ -->`),
    Buffer.from(shops[at % shops.length]),
  ])

async function run(size: number) {
  const browser = await ExtensionBrowser.launch()
  const page = await openWorkbench(browser, 'batch')
  page.setDefaultTimeout(600_000)
  await page.addInitScript(() => {
    globalThis.blocked = [0]
    new PerformanceObserver((list) =>
      globalThis.blocked.push(...list.getEntries().map((task) => task.duration)),
    ).observe({ type: 'longtask' })
  })
  await page.reload()
  await page.locator('.drop-zone').waitFor()

  async function step(name: string, action: () => Promise<unknown>, shows: string) {
    const start = performance.now()
    await action()
    await page.locator(shows).first().waitFor()
    const time = Math.round(performance.now() - start)
    const blocked = Math.max(0, ...(await page.evaluate(() => globalThis.blocked.splice(0))))
    console.log([size, name, time, blocked || '<50'].join('\t'))
  }
  const goTo = (route: string) => () => page.evaluate((hash) => location.assign(`#${hash}`), route)

  const folder = await mkdtemp(join(tmpdir(), 'formlens-bench-'))
  for (let at = 0; at < size; at++) await writeFile(join(folder, `${at}.html`), savedPage(at))
  await step('drop a folder', () => drop(page, [folder]), '.row-title')
  await step('extract all', () => page.click('.batch-progress button'), '.batch-progress button:disabled')
  await step('sort', () => button(page, 'Attributes').click(), '[aria-sort]')
  await step('export CSV', () => downloadedBy(page, () => button(page, 'CSV').click()), 'h1')
  await step('save all', () => button(page, 'Save to library').click(), '.toasts .success')
  await goTo('library')()
  await step('open library', () => page.reload(), '.row-title')
  await step('unified form', goTo('domain/books'), '.unified-form')
  await step('type a word', () => page.locator('[data-key=author] input').pressSequentially('Austen'), 'h1')
  await step('matches', goTo('domain/books/matches'), '.match-table')
  await step('ontology', goTo('domain/books/ontology'), '.ontology')
  await goTo('library')()
  await step('open a site', () => page.locator('.row-title').first().click(), '.corrections select')
  await step(
    'correct a match',
    () => page.locator('.corrections select').first().selectOption({ index: 1 }),
    '.corrected',
  )
  await browser.close()
  await rm(folder, { recursive: true })
}

console.log('size\tstep\tms\tlongest block, ms')
for (const size of sizes) await run(size)
