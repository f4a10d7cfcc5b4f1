// From a real toolbar click to a filled popup, and what follows it. Each run is on a fresh page.
import { setTimeout as pause } from 'node:timers/promises'
import type { Page } from 'playwright-core'
import { ExtensionBrowser } from '../support/extension.ts'
import { ORDINARY_FIELDS, pageOf } from './inputs.ts'
import { atBothSizes, cell, counted, duration, median, repeated } from './measure.ts'

const RUNS = 5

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

async function clickThrough(browser: ExtensionBrowser, url: string) {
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
    'Click to an empty popup (Chrome’s share)': origin + parsed - clickedAt,
    'Click to a filled popup': origin + filled - clickedAt,
    Highlight: await timeClick(popup, 'Highlight', page, 'formlens-highlight'),
    'Explain tab': await timeClick(popup, 'Explain', popup, '.control-table'),
    'Unified tab': await timeClick(popup, 'Unified', popup, '.unified-form'),
  }
  await browser.disconnectPopups()
  await page.close()
  return figures
}

async function measure(browser: ExtensionBrowser, fields: number) {
  const url = `https://site.test/${fields}`
  await browser.context.route(url, (route) => route.fulfill({ contentType: 'text/html', body: pageOf(fields) }))
  const runs = await repeated(RUNS, () => clickThrough(browser, url))
  const cellOf = (feature: string) => cell(duration(median(runs.map((run) => run[feature]))), counted(fields, 'fields'))
  return Object.fromEntries(Object.keys(runs[0]).map((feature) => [feature, cellOf(feature)]))
}

export async function popup() {
  const browser = await ExtensionBrowser.launch()
  return atBothSizes('Popup', [ORDINARY_FIELDS, 2000], (fields) => measure(browser, fields)).finally(() =>
    browser.close(),
  )
}
