import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from 'playwright-core'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { startDemoServer } from '../../src/demo/server.ts'
import { eventually } from '../support/eventually.ts'
import { accessibilityFaults, downloadedBy, ExtensionBrowser } from '../support/extension.ts'
import { serve } from '../support/loopback.ts'
import { BOOK_FORM } from '../support/popup.ts'
import { LOOPBACK } from '../support/search-runs.ts'

// GET, POST with a token that works once, GBK, and React without a <form>.
const SITES = ['pagewright', 'foxed-folio', 'moxiang', 'quillby']

let browser: ExtensionBrowser
let demo: Awaited<ReturnType<typeof startDemoServer>>
let home: Page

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
const grantedOrigins = (view: Page) => view.evaluate(async () => (await globalThis.chrome.permissions.getAll()).origins)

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
  await popup.locator('[data-key=price] input').last().fill('60')
  expect(await popup.locator('[data-key=price] select').inputValue()).toBe('CNY')
  await eventually(() => siteRow(popup, 'pagewright').locator('.dropped').innerText()).toContain('prices in USD')
  expect(await siteRow(popup, 'moxiang').locator('.dropped').count()).toBe(0)
  await popup.close()
  await page.close()
})

test('the plan is shown first, and plain GET sites open with no new permission', async () => {
  const popup = await unifiedTabOf(home)
  await ask(popup, 'Austen')
  await popup.locator('[data-key=price] input').last().fill('9')
  await eventually(() => siteRow(popup, 'moxiang').locator('.dropped').innerText()).toContain('prices in CNY')
  expect(await siteRow(popup, 'foxed-folio').locator('.approximated').innerText()).toContain('wider range')
  expect(await accessibilityFaults(popup)).toEqual([])
  expect(resultTabs()).toEqual([])

  for (const slug of ['foxed-folio', 'quillby']) await siteRow(popup, slug).getByRole('checkbox').uncheck()
  await popup.getByRole('button', { name: 'Search all' }).click()
  await eventually(() => resultTabs().length).toBe(2)
  expect(await grantedOrigins(popup)).toEqual([])
  await popup.close()
  for (const tab of resultTabs()) await tab.close()
})

test('one question gets the right rows from four unlike sites, after the popup has closed', async () => {
  const popup = await unifiedTabOf(home)
  await ask(popup, '奥斯汀')
  await popup.getByRole('button', { name: 'Search all' }).click()
  await vi.waitUntil(() => resultTabs().length, { timeout: 30_000 })
  await popup.close()

  const rowsBySite = async () =>
    Object.fromEntries(
      await Promise.all(resultTabs().map(async (tab) => [tab.url().split('/')[3], await rowsOn(tab).catch(() => [])])),
    )
  await eventually(rowsBySite).toEqual(Object.fromEntries(SITES.map((slug) => [slug, ['1', '4']])))
  for (const tab of resultTabs()) await tab.close()

  const reopened = await unifiedTabOf(home)
  const statuses = () => Promise.all(SITES.map((slug) => siteRow(reopened, slug).getByRole('status').innerText()))
  await eventually(statuses).toEqual(['Opened', 'Searched', 'Opened', 'Searched'])
  await reopened.close()
})

test('what was typed is in no export and no store, and a failed site stops no other', async () => {
  const shop = await serve({ '/closing/': `<title>Books</title>${BOOK_FORM.replace('<form', '<form method=post')}` })
  await save(await browser.open(`${shop.origin}/closing/`))
  shop.routes['/closing/'] = '<h1>Closed</h1>'
  const workbench = await browser.open('src/extension/workbench/index.html#domain/books')
  await ask(workbench, 'quokka')
  await workbench.getByRole('button', { name: 'Search all' }).click()
  await eventually(() => siteRow(workbench, 'closing').innerText()).toContain('no longer on the page')
  await eventually(() => siteRow(workbench, 'quillby').getByRole('status').innerText()).toBe('Searched')

  const popup = await unifiedTabOf(home)
  await ask(popup, 'quokka')
  await popup.getByRole('button', { name: 'Export as…' }).last().click()
  for (const [name, mark] of [
    ['Tool definition', 'inputSchema'],
    ['curl command', '--url'],
    ['Playwright script', 'runScript'],
  ]) {
    const { text } = await downloadedBy(popup, () => popup.getByRole('button', { name: `Save the ${name}` }).click())
    expect(text).toContain(mark)
    expect(text).not.toContain('quokka')
  }
  const stores = await workbench.evaluate(() =>
    Promise.all(['session', 'local', 'sync'].map((area) => globalThis.chrome.storage[area].get(null))),
  )
  expect(JSON.stringify(stores)).toMatch(/searched/)
  expect(JSON.stringify(stores)).not.toContain('quokka')
  const files = readdirSync(join(browser.profile, 'Default/IndexedDB'), {
    recursive: true,
    withFileTypes: true,
  }).filter((it) => it.isFile())
  const library = files
    .map((file) => readFileSync(join(file.parentPath, file.name), 'latin1').replaceAll('\0', ''))
    .join()
  expect(library).toContain('pagewright')
  expect(library).not.toContain('quokka')
})
