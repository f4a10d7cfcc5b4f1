import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from 'playwright-core'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { startDemoServer } from '../../src/demo/server.ts'
import { offersIn, stockOf } from '../support/demo-books.ts'
import { eventually } from '../support/eventually.ts'
import { accessibilityFaults, downloadedBy, ExtensionBrowser } from '../support/extension.ts'
import { serve } from '../support/loopback.ts'
import { exportedSearch, searchFrom, siteCard, statesIn, titlesIn } from '../support/merged-table.ts'
import { LOOPBACK } from '../support/search-runs.ts'
import { button } from '../support/workbench.ts'

// Cards on numbered pages; a POST with a token, and records over three rows; GBK and "load more"; a table without
// prices; React and endless scrolling.
const SITES = ['pagewright', 'foxed-folio', 'moxiang', 'stackwell', 'quillby']

let browser: ExtensionBrowser
let demo: Awaited<ReturnType<typeof startDemoServer>>
let home: Page
let table: Page

async function unifiedTabOf(page: Page) {
  const popup = await browser.clickToolbar(page)
  await popup.getByRole('tab', { name: 'Unified' }).click()
  return popup
}

async function save(page: Page) {
  const popup = await unifiedTabOf(page)
  await popup.locator('.save-card button.primary').click()
  await popup.locator('.save-card button.primary').waitFor({ state: 'detached' })
  await popup.close()
}

async function ask(view: Page, author: string) {
  await view.locator('[data-key=author] input').fill(author)
  const format = view.locator('[data-key=format]')
  if (await format.locator('select').count()) await format.locator('select').selectOption('Paperback')
  else await format.getByLabel('Paperback').check()
}

const rowsOn = (page: Page) =>
  page.locator('#results [data-id]').evaluateAll((rows) => rows.map((row) => row.dataset.id).sort())
const siteRow = (view: Page, slug: string) =>
  view.locator('.search-site', { has: view.locator(`[title*="/${slug}/"]`) })
const resultTabs = () => browser.context.pages().filter((page) => page !== home && page.url().startsWith(demo.url))
const workbenches = () => browser.context.pages().filter((page) => page.url().includes('/workbench/'))

beforeAll(async () => {
  ;[browser, demo] = await Promise.all([ExtensionBrowser.launch(), startDemoServer()])
  await browser.consentTo(LOOPBACK)
  home = await browser.open(demo.url)
  for (const slug of SITES) {
    await home.goto(`${demo.url}${slug}/`)
    await home.locator('input:visible').first().waitFor()
    await save(home)
  }
}, 240_000)
afterAll(() => Promise.all([browser?.close(), demo?.close()]))

test('Fill this page sets the React form, and submits nothing', async () => {
  const popup = await unifiedTabOf(home)
  await ask(popup, 'Austen')
  await popup.getByRole('button', { name: 'Fill this page' }).click()
  await popup.getByText('Filled, and Search was not pressed.').waitFor()
  await popup.close()
  expect(await home.locator('#results').count()).toBe(0)
  await home.getByRole('button', { name: /search|find/i }).click()
  await eventually(() => rowsOn(home)).toEqual(['1', '4'])
})

test("a price starts in the currency of the page's own form", async () => {
  const page = await browser.open(`${demo.url}moxiang/`)
  const popup = await unifiedTabOf(page)
  await button(popup, 'Clear').click()
  await popup.locator('[data-key=price] input').last().fill('60')
  expect(await popup.locator('[data-key=price] select').inputValue()).toBe('CNY')
  await eventually(() => siteRow(popup, 'pagewright').locator('.dropped').innerText()).toContain('prices in USD')
  expect(await siteRow(popup, 'moxiang').locator('.dropped').count()).toBe(0)
  await button(popup, 'Clear').click()
  await popup.close()
  await page.close()
})

test('the plan is shown first, and the question outlives the popup', async () => {
  const first = await unifiedTabOf(home)
  await ask(first, 'Austen')
  await first.locator('[data-key=price] input').last().fill('9')
  await siteRow(first, 'quillby').getByRole('checkbox').uncheck()
  await first.close()
  const popup = await unifiedTabOf(home)
  await eventually(() => siteRow(popup, 'moxiang').locator('.dropped').innerText()).toContain('prices in CNY')
  expect(await siteRow(popup, 'foxed-folio').locator('.approximated').innerText()).toContain('wider range')
  expect(await popup.locator('[data-key=author] input').inputValue()).toBe('Austen')
  expect(await siteRow(popup, 'quillby').getByRole('checkbox').isChecked()).toBe(false)
  await siteRow(popup, 'quillby').getByRole('checkbox').check()
  expect(await accessibilityFaults(popup)).toEqual([])
  expect(resultTabs()).toEqual([])
  await button(popup, 'Clear').click()
  await popup.close()
})

const mergedRows = async () => offersIn(await exportedSearch(table), demo.url)

const byDickens = ({ author }) => author.includes('Dickens')
const settled = (...states: string[]) => eventually(async () => (await statesIn(table)).sort()).toEqual(states.sort())

test('Enter in the popup gives one table of five unlike sites, over all their pages', async () => {
  const popup = await unifiedTabOf(home)
  await popup.locator('[data-key=author] input').fill('Dickens')
  // The table's tab closes the popup.
  await popup.keyboard.press('Enter').catch(() => {})
  table = await vi.waitUntil(() => workbenches()[0], { timeout: 30_000 })
  await browser.disconnectPopups()
  await settled('16 results', '11 results', '13 results', '16 results', '14 results')
  expect(await mergedRows()).toEqual(stockOf(SITES, byDickens))
  await eventually(resultTabs).toEqual([])
  await eventually(() =>
    table
      .locator('.picture img')
      .first()
      .evaluate((image: HTMLImageElement) => image.naturalWidth),
  ).toBe(120)
  expect(await accessibilityFaults(table)).toEqual([])
})

test('the table outlives a reload, and sorts, filters and exports', async () => {
  await table.reload()
  await eventually(async () => (await titlesIn(table)).slice(0, 2)).toEqual(['The Old Curiosity Shop', 'Hard Times'])
  await button(table, 'Title').click()
  await eventually(async () => (await titlesIn(table))[0]).toBe('A Christmas Carol')
  await table.getByLabel('Sort by').selectOption({ label: 'Lowest price' })
  await eventually(async () => (await titlesIn(table))[0]).toBe('The Old Curiosity Shop')
  await button(table, 'Pictures').click()
  await eventually(() => table.locator('.item img').count()).toBe(0)
  await table.reload()
  await table.locator('.item').first().waitFor()
  expect(await table.locator('.item img').count()).toBe(0)
  await table.getByLabel('Filter').fill('双城')
  await eventually(() => titlesIn(table)).toEqual(['A Tale of Two Cities'])
  expect(await table.locator('.cheapest').getAttribute('href')).toBe(`${demo.url}pagewright/item/6`)
  await siteCard(table, 'Pagewright').getByRole('checkbox').uncheck()
  await eventually(() => table.locator('td.price-column').innerText()).toBe('$9.99')
  const { text } = await downloadedBy(table, () => button(table, 'CSV').click())
  expect(
    text
      .trim()
      .split('\r\n')
      .slice(1)
      .map((line) => /item\/\d+/.exec(line)[0]),
  ).toEqual(Array(4).fill('item/6'))
})

test('with two of the five broken, the rows are exactly those of the other three', async () => {
  const broken = (url: URL) => /\/(stackwell|moxiang)\//.test(url.pathname)
  const question = JSON.parse((await table.evaluate(() => globalThis.chrome.storage.session.get('search'))).search)
  const down = await serve({})
  const moved = question.sites.map((planned) =>
    broken(new URL(planned.site.url))
      ? JSON.parse(JSON.stringify(planned).replaceAll(demo.url, `${down.origin}/`))
      : planned,
  )
  await searchFrom(table, moved)
  await settled('16 results', '11 results', 'Failed', 'Failed', '14 results')
  expect(await mergedRows()).toEqual(stockOf(['pagewright', 'foxed-folio', 'quillby'], byDickens))
  expect(await siteCard(table, 'Stackwell').innerText()).toContain('HTTP error 404')
})

test('a new question clears the old states, and what a site cannot be asked is applied to its rows', async () => {
  await table.getByRole('link', { name: 'Change the question' }).click()
  await eventually(() => table.locator('.search-site [role=status]').count()).toBe(3)
  await table.reload()
  await table.locator('[data-key=price] input').last().fill('7')
  await siteRow(table, 'moxiang').locator('.dropped').waitFor()
  expect(await table.locator('.search-site [role=status]').count()).toBe(0)
  for (const slug of ['moxiang', 'stackwell']) await siteRow(table, slug).getByRole('checkbox').uncheck()
  await table.locator('[data-key=price] input').last().fill('9')
  await table.keyboard.press('Enter')
  await settled('4 results', '4 results', '3 results')
  expect(await mergedRows()).toEqual(
    stockOf(['pagewright', 'foxed-folio', 'quillby'], (row) => byDickens(row) && row.price <= 9),
  )
  expect(await siteCard(table, 'Foxed').innerText()).toMatch(/Applied here.*1 row left out/s)
  expect(workbenches()).toEqual([table])
})

test('what was typed and found is in no export of the form, and in no store but that of the session', async () => {
  const popup = await unifiedTabOf(home)
  await popup.getByRole('button', { name: 'Export as…' }).last().click()
  for (const [name, mark] of [
    ['Tool definition', 'inputSchema'],
    ['curl command', '--url'],
    ['Playwright script', 'runScript'],
  ]) {
    const { text } = await downloadedBy(popup, () => popup.getByRole('button', { name: `Save the ${name}` }).click())
    expect(text).toContain(mark)
    expect(text).not.toContain('Dickens')
  }
  const stored = (area: string) =>
    table.evaluate(async (name) => JSON.stringify(await globalThis.chrome.storage[name].get(null)), area)
  expect(await stored('session')).toContain('Dickens')
  expect((await stored('local')) + (await stored('sync'))).not.toContain('Dickens')
  const files = readdirSync(join(browser.profile, 'Default/IndexedDB'), {
    recursive: true,
    withFileTypes: true,
  }).filter((it) => it.isFile())
  const library = files
    .map((file) => readFileSync(join(file.parentPath, file.name), 'latin1').replaceAll('\0', ''))
    .join()
  expect(library).toContain('pagewright')
  expect(library).not.toMatch(/Dickens|Hard Times/)
})
