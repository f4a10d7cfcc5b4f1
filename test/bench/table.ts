// The merged table in the workbench: showing it, and the frames while it is scrolled.
import { ExtensionBrowser } from '../support/extension.ts'
import { storeRows } from '../support/merged-table.ts'
import { openWorkbench } from '../support/workbench.ts'
import { atBothSizes, cell, counted, duration, median, timed } from './measure.ts'

/** The milliseconds between frames, at 60 px a frame. */
const SCROLL = `(async () => {
  const gaps = []
  for (let last = await new Promise(requestAnimationFrame); gaps.length < 120; ) {
    scrollBy(0, 60)
    const now = await new Promise(requestAnimationFrame)
    gaps.push(now - last)
    last = now
  }
  return gaps
})()`

export async function table() {
  const browser = await ExtensionBrowser.launch()
  const page = await openWorkbench(browser, 'results')
  return atBothSizes('Workbench', [500, 10_000], async (rows) => {
    await storeRows(page, rows)
    const shown = await timed(() => page.reload().then(() => page.locator('.item').first().waitFor()))
    const gaps = await page.evaluate<number[]>(SCROLL)
    return {
      'Show the merged table': cell(duration(shown), counted(rows, 'rows')),
      'A frame while scrolling it': cell(
        `${duration(median(gaps))}, at most ${duration(Math.max(...gaps))}`,
        counted(rows, 'rows'),
      ),
    }
  }).finally(() => browser.close())
}
