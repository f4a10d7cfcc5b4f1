import type { Page } from 'playwright-core'
import { downloadedBy } from './extension.ts'
import { site } from './made-forms.ts'
import { NO_PLAN, row } from './result-rows.ts'
import { button } from './workbench.ts'

/** Each site's state, as its badge gives it. */
export const statesIn = (table: Page) => table.locator('.site-card > .row > .badge').allTextContents()

export const siteCard = (table: Page, name: string) =>
  table.locator('.site-card', { has: table.locator('b', { hasText: name }) })

/** The titles of the rows that are drawn. */
export const titlesIn = (table: Page) => table.locator('.item .row-title').allTextContents()

export const exportedSearch = async (table: Page) =>
  JSON.parse((await downloadedBy(table, () => button(table, 'JSON').click())).text)

/** Hands some sites' plans to the background, as Search all does. */
export const searchFrom = (view: Page, sites, domain = 'books') =>
  view.evaluate((question) => globalThis.chrome.runtime.sendMessage({ type: 'search-start', question }), {
    domain,
    sites,
  })

export async function storedStates(view: Page) {
  const stored: Record<string, string> = await view.evaluate(() => globalThis.chrome.storage.session.get(null))
  return JSON.parse(stored.search).sites.map((_, site) => JSON.parse(stored[`search ${site}`]))
}

/** Puts a finished search of ten shops, each with the same things at other prices, where the table finds it. */
export function storeRows(view: Page, rows: number) {
  const SHOPS = 10
  const stored = { search: { domain: 'books', sites: [] } }
  for (let shop = 0; shop < SHOPS; shop++) {
    const url = `https://shop${shop}.test/`
    // Each thing is in two shops.
    const records = Array.from({ length: rows / SHOPS }, (_, at) => {
      const thing = (shop >> 1) * rows + at
      return row(`Thing ${thing}`, 1 + thing + shop, { Author: `Ann Lee${at}` }, { url: `${url}${thing}` })
    })
    stored.search.sites.push({ site: { ...site([]), url, title: `Shop ${shop}` }, plan: NO_PLAN })
    stored[`search ${shop}`] = { status: 'ok', plan: NO_PLAN, records, total: null, pages: 1, limit: 1 }
  }
  const texts = Object.fromEntries(Object.entries(stored).map(([key, value]) => [key, JSON.stringify(value)]))
  return view.evaluate((values) => globalThis.chrome.storage.session.set(values), texts)
}
