// Milliseconds from a real toolbar click to a filled popup, and for what follows it: medians, each on a fresh page.
// usage: tsx test/bench/popup.ts [--runs N] [PAGE...]   (after `npm run build:extension`)
import { setTimeout as pause } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import type { Page } from 'playwright-core'
import { startDemoServer } from '../../src/demo/server.ts'
import { ExtensionBrowser } from '../support/extension.ts'

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: 'string', default: '5' } },
})
const times = (count, write) => Array.from({ length: count }, (_, i) => write(i)).join('')
const form = (fields) => `<form action="/search" role="search">${fields}<button>Search</button></form>`
const field = (i) => `<p><label>Field ${i} <input name="f${i}"></label></p>`
const LARGE_PAGES = { '2000-fields': form(times(2000, field)), '2000-forms': times(2000, (i) => form(field(i))) }

const demo = await startDemoServer()
const browser = await ExtensionBrowser.launch()
await browser.context.route('https://site.test/*', (route) =>
  route.fulfill({ contentType: 'text/html', body: LARGE_PAGES[new URL(route.request().url()).pathname.slice(1)] }),
)

/** From a click in the popup until an element is there and a frame has been drawn, in the popup or in the page. */
async function timeClick(popup: Page, button: string, where: Page, selector: string) {
  await where.evaluate((selector) => {
    globalThis.drawnAt = new Promise((resolve) => {
      const timer = setInterval(() => {
        if (!document.querySelector(selector)) return
        clearInterval(timer)
        requestAnimationFrame(() => setTimeout(() => resolve(Date.now())))
      }, 2)
    })
  }, selector)
  const clickedAt = await popup.locator('button', { hasText: button }).evaluate((element: HTMLElement) => {
    const time = Date.now()
    element.click()
    return time
  })
  return (await where.evaluate(() => globalThis.drawnAt)) - clickedAt
}

async function run(url: string) {
  const page = await browser.open(url)
  await pause(500)
  const clickedAt = await browser.pressToolbar(page)
  // Attaching DevTools would slow what is being timed.
  await pause(2000)
  const popup = await browser.attachToPopup()
  await popup.waitForFunction(() => performance.getEntriesByName('filled').length)
  const [origin, filled, parsed] = await popup.evaluate(() => [
    performance.timeOrigin,
    performance.getEntriesByName('filled')[0].startTime,
    performance.getEntriesByType('navigation')[0].toJSON().domInteractive,
  ])
  const figures = {
    'Chrome opens the popup': origin + parsed - clickedAt,
    filled: origin + filled - clickedAt,
    highlight: await timeClick(popup, 'Highlight', page, 'formlens-highlight'),
    Explain: await timeClick(popup, 'Explain', popup, '.control-table'),
    Unified: await timeClick(popup, 'Unified', popup, '.unified-form'),
  }
  await browser.disconnectPopups()
  await page.close()
  return figures
}

const median = (numbers: number[]) => Math.round(numbers.toSorted((a, b) => a - b)[numbers.length >> 1])
const table = {}
try {
  for (const name of positionals.length > 0 ? positionals : ['pagewright', ...Object.keys(LARGE_PAGES)]) {
    const url = name in LARGE_PAGES ? `https://site.test/${name}` : `${demo.url}${name}/`
    const runs = []
    for (let left = Number(values.runs); left > 0; left--) runs.push(await run(url))
    table[name] = Object.fromEntries(Object.keys(runs[0]).map((key) => [key, median(runs.map((run) => run[key]))]))
  }
  console.table(table)
} finally {
  await browser.close()
  await demo.close()
}
