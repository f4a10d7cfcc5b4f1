// Reading records against Playwright's ARIA snapshot, which is what an agent would read instead.
import { readFileSync } from 'node:fs'
import type { Page } from 'playwright-core'
import type { ResultPage } from '../../src/schema/results.ts'
import { inBrowser } from './in-browser.ts'
import { atBothSizes, cell, counted, duration, median, numbered, repeated, timed } from './measure.ts'

const RUNS = 5

const times = (count: number, write: (at: number) => string) => numbered(count, write).join('')
const links = (count: number, name: string) => times(count, (at) => `<li><a href="/${name}/${at}">${name} ${at}</a>`)

const card = (at: number) => `<li class="card"><a href="/book/${at}"><img src="/${at}.jpg" width="90" height="120"></a>
  <h3><a href="/book/${at}">The Winter Garden, part ${at}</a></h3><p>by <a href="/by/${at % 9}">Ann Weller</a> · Paperback
  <p class="price"><s>$${20 + (at % 30)}.00</s> <b>$${10 + (at % 30)}.95</b></p><button>Add to cart</button>`
const row = (at: number) =>
  `<tr><td><a href="/book/${at}">The Winter Garden, part ${at}</a><td>Ann Weller<td>${1950 + (at % 70)}<td>$${at % 90}.95`

const LISTS = {
  cards: (count: number) => `<ul style="display:grid;grid-template-columns:repeat(4,1fr)">${times(count, card)}</ul>`,
  'table rows': (count: number) => `<table><tr><th>Title<th>Author<th>Year<th>Price${times(count, row)}</table>`,
}

/** A shop's page: a menu, facets, the list, a pager and a footer. */
const shopPage = (list: string) => `<!doctype html><html lang="en"><title>Books</title>
  <header><nav><ul style="display:flex;flex-wrap:wrap">${links(60, 'Department')}</ul></nav></header>
  <div style="display:flex"><aside>${times(6, (at) => `<h4>Filter ${at}</h4><ul>${links(8, 'Choice')}</ul>`)}</aside>
  <main><h1>Books</h1><p>90,000 results</p>${list}<a href="?page=2">Next</a></main></div>
  <footer><ul>${links(40, 'Help')}</ul></footer>`

export function results() {
  const script = `${readFileSync('dist/results.js', 'utf8')};JSON.stringify(formlensResults.read())`

  // As the command does it. Both sides start cold, and pay for sending their script and their answer.
  async function read(page: Page, count: number) {
    const session = await page.context().newCDPSession(page)
    const { result } = await session.send('Runtime.evaluate', { expression: script })
    const { records }: ResultPage = JSON.parse(result.value)
    if (records.length !== count) throw new Error(`${records.length} of ${count} records were read.`)
  }

  return inBrowser((onFreshPage) =>
    atBothSizes('In the page', [48, 2000], async (count) => {
      const cells: Record<string, string> = {}
      for (const [things, list] of Object.entries(LISTS)) {
        const timeOf = (use: (page: Page) => unknown) =>
          onFreshPage(shopPage(list(count)), (page) => timed(() => use(page)))
        const pairs = await repeated(RUNS, async () => [
          await timeOf((page) => read(page, count)),
          await timeOf((page) => page.locator('body').ariaSnapshot({ timeout: 0 })),
        ])
        const [ours, aria] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])))
        cells[`Read ${things}`] = cell(
          `${duration(ours)}, ${(ours / aria).toFixed(2)} of the ARIA snapshot's time`,
          counted(count, 'records'),
        )
      }
      return cells
    }),
  )
}
