import type { Page } from 'playwright-core'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { planAssignments } from '../../src/query/input/plan-assignments.ts'
import { siteOf } from '../../src/query/site-of.ts'
import { extractFrom } from '../support/browser.ts'
import { eventually } from '../support/eventually.ts'
import { accessibilityFaults, ExtensionBrowser } from '../support/extension.ts'
import { redirectTo, serve } from '../support/loopback.ts'
import { exportedSearch, searchFrom, siteCard, statesIn, storeRows, titlesIn } from '../support/merged-table.ts'
import { LOOPBACK } from '../support/search-runs.ts'
import { button, importText, openWorkbench } from '../support/workbench.ts'

const FORM = `<!doctype html><title>Books</title><form action=/find><p><label>Title <input name=t></label>
  <p><label>Author <input name=a></label><p><label>ISBN <input name=i></label><p><button>Search</button></form>`
const PAGE_SIZE = 4

let browser: ExtensionBrowser
let table: Page
let reading: { origin: string; page: object }

const answer =
  (status: number, body = '') =>
  (response) =>
    response.writeHead(status, { 'content-type': 'text/html' }).end(body)

/** A result page for any title, with so many books in all. */
const books =
  (total: number, link = (at: number) => `<a href="/book/${at}">Emma, volume ${at}</a>`) =>
  (response, { url }) => {
    const page = Number(new URL(url, 'http://shop.test').searchParams.get('page') ?? 1)
    const rows = Array.from(
      { length: total },
      (_, at) => `<li><h3>${link(at + 1)}</h3><p>by Jane Austen</p><b>$${at + 5}.00</b></li>`,
    )
    const next = page * PAGE_SIZE < total ? `<a rel=next href="/find?t=Emma&page=${page + 1}">Next</a>` : ''
    const list = rows.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).join('')
    answer(
      200,
      `${FORM.replace('name=t', 'name=t value=Emma')}<main><h2>${total} results</h2><ul>${list}</ul>${next}</main>`,
    )(response)
  }

async function shop(title: string, find, replay = 'url', host = '127.0.0.1') {
  const server = await serve({ '/': FORM, '/find': find })
  const origin = `http://${host}:${server.port}`
  const page = JSON.parse(JSON.stringify(reading.page).replaceAll(reading.origin, origin))
  const [{ site, plan }] = planAssignments({ ...siteOf(page), title }, ['Title=Emma'])
  const searches = () => server.requests.filter((request) => request.includes('/find'))
  return { server, page, searches, planned: { site, plan: { ...plan, replay } } }
}

const search = (...shops) =>
  searchFrom(
    table,
    shops.map(({ planned }) => planned),
  )
const settled = (...states: string[]) => eventually(() => statesIn(table)).toEqual(states)
const openTabs = () => browser.context.pages().filter((page) => page !== table && page.url() !== 'about:blank')
const closeTabs = () => Promise.all(openTabs().map((page) => page.close()))

beforeAll(async () => {
  browser = await ExtensionBrowser.launch()
  await browser.consentTo(LOOPBACK)
  const origin = 'http://shop.test'
  const page = await browser.context.newPage()
  await page.route('**/*', (route) => route.fulfill({ contentType: 'text/html', body: FORM }))
  await page.goto(origin)
  reading = { origin, page: await extractFrom(page) }
  await page.close()
  table = await openWorkbench(browser, 'results')
})
afterAll(() => browser?.close())

test('with two of five sites broken, the rest still answer, and each state is what was seen', async () => {
  const shops = [
    await shop('One', books(6)),
    await shop('Down', (response) => response.destroy()),
    await shop('Two', books(3), 'browser'),
    await shop('Busy', answer(503, '<h1>Service unavailable</h1>')),
    await shop('Three', books(0)),
  ]
  await search(...shops)
  await settled('6 results', 'Failed', '3 results', 'Failed', 'No results')
  expect(await siteCard(table, 'Down').innerText()).toContain('down or cannot be reached')
  expect(await siteCard(table, 'Busy').innerText()).toContain('HTTP error 503')
  const { sites, records } = await exportedSearch(table)
  expect(sites.map(({ status }) => status)).toEqual(['ok', 'failed', 'ok', 'failed', 'empty'])
  expect(records.map(({ item, site }) => `${item}:${site}`).join(' ')).toBe('0:0 0:2 1:0 1:2 2:0 2:2 3:0 4:0 5:0')
  await eventually(openTabs).toEqual([])
  expect(await accessibilityFaults(table)).toEqual([])

  shops[3].server.routes['/find'] = books(3)
  await button(siteCard(table, 'Busy'), 'Try again').click()
  await settled('6 results', 'Failed', '3 results', '3 results', 'No results')
})

test('more pages are read on request', async () => {
  await search(await shop('Large', books(22)))
  await settled('12 of 22 results')
  await button(table, 'More pages').click()
  await settled('22 results')
  expect(await button(table, 'More pages').count()).toBe(0)
})

test('a challenge and a sign-in on another site are handed to the user, who can try again', async () => {
  const elsewhere = await serve({ '/': 'Sign in' })
  const guarded = await shop('Guarded', answer(403, '<title>Just a moment</title><h1>Verify you are human</h1>'))
  await search(guarded, await shop('Members', redirectTo(`http://localhost:${elsewhere.port}/`)))
  await settled('Needs you', 'Failed')
  expect(await siteCard(table, 'Members').innerText()).toContain('It led to another site')
  expect(openTabs()).toHaveLength(2)
  await button(siteCard(table, 'Guarded'), 'Show its tab').click()
  const shown = () => table.evaluate(async () => (await globalThis.chrome.tabs.query({ active: true }))[0].title)
  await eventually(shown).toBe('Just a moment')

  guarded.server.routes['/find'] = books(3)
  await button(siteCard(table, 'Guarded'), 'Try again').click()
  await settled('3 results', 'Failed')
  await closeTabs()
})

test('access is asked for once, and a site without it opens in a tab, not checked', async () => {
  // No test can press Deny in Chrome's own prompt.
  const worker = await browser.worker()
  await worker.evaluate(() => {
    const { permissions } = globalThis.chrome
    const { request } = permissions
    globalThis.asked = []
    permissions.request = async ({ origins }) => {
      globalThis.asked.push(origins)
      permissions.request = request
      return false
    }
  })
  const shops = [
    await shop('Allowed', books(3)),
    await shop('By address', books(3), 'url', 'localhost'),
    await shop('By form', books(3), 'browser', 'localhost'),
  ]
  await search(...shops)
  await settled('3 results', 'Not checked', 'Not checked')
  expect(await worker.evaluate(() => globalThis.asked)).toEqual([[LOOPBACK, 'http://localhost/*']])
  await eventually(() =>
    openTabs()
      .map((page) => page.url().replace(/.*:\d+/, ''))
      .sort(),
  ).toEqual(['/', '/find?t=Emma&a=&i='])
  expect(await siteCard(table, 'By form').innerText()).toContain('nothing was searched')
  expect((await exportedSearch(table)).sites.map(({ cause }) => cause)).toEqual([undefined, 'no-access', 'no-access'])
  await closeTabs()

  await browser.consentTo('http://localhost/*')
  await button(table, 'Allow and search all').click()
  await settled('3 results', '3 results', '3 results')
  expect(shops[0].searches()).toHaveLength(1)
})

test('a site that hangs can be stopped, and a closed tab is reported', async () => {
  const [slow, closed] = [await shop('Slow', () => {}), await shop('Closed', () => {})]
  await search(slow, closed)
  await vi.waitUntil(() => slow.searches().length && closed.searches().length, 30_000)
  await table.evaluate(async () => {
    const { tabs } = globalThis.chrome
    await tabs.remove(JSON.parse((await globalThis.chrome.storage.session.get(null))['search 1']).tabId)
  })
  await settled('Searching…', 'Failed')
  expect(await siteCard(table, 'Closed').innerText()).toContain('Its tab was closed')
  await button(table, 'Stop').click()
  await settled('Stopped', 'Failed')
  await eventually(() => table.evaluate(async () => (await globalThis.chrome.tabs.query({})).length)).toBe(2)
})

test('a double click on Search all searches once', async () => {
  const { page, searches } = await shop('Once', books(3))
  await table.getByRole('link', { name: 'All sites' }).click()
  await importText(table, JSON.stringify(page))
  await table.getByRole('link', { name: 'Books 1' }).click()
  await table.locator('[data-key=title] input').fill('Emma')
  await button(table, 'Search all').dblclick()
  await settled('3 results')
  expect(searches()).toHaveLength(1)
})

test('what a page says stays text, and only web addresses are linked', async () => {
  const link = (at: number) => `<a href="javascript:alert(${at})">Emma &lt;img src=/evil onerror=alert(${at})&gt;</a>`
  const { server, planned } = await shop('Odd', books(3, link))
  await search({ planned })
  await settled('3 results')
  expect((await titlesIn(table))[0]).toBe('Emma <img src=/evil onerror=alert(1)>')
  expect(await table.locator('.merged-table :is(a, img)').count()).toBe(0)
  expect(server.requests.join()).not.toContain('evil')
})

test('a stopped service worker takes the search up again', async () => {
  const slow = await shop('Slow', () => {})
  await search(slow)
  await vi.waitUntil(() => slow.searches().length, 30_000)
  slow.server.routes['/find'] = books(3)
  await browser.stopServiceWorker()
  await settled('3 results')
  await eventually(() => table.evaluate(async () => (await globalThis.chrome.tabs.query({})).length)).toBe(2)
})

test('of 10,000 rows only those in sight are drawn, down to the last, and the keyboard keeps its place', async () => {
  await storeRows(table, 10_000)
  await table.getByText('5,000 items, 10,000 offers').waitFor()
  await button(table, 'All that the sites say of Thing 0').press('Enter')
  await table.keyboard.press('End')
  await eventually(async () => (await titlesIn(table)).at(-1)).toBe('Thing 40999')
  expect((await titlesIn(table)).length).toBeLessThan(50)
  await table.keyboard.press('Tab')
  expect(await table.locator(':focus').innerText()).toBe('Thing 0')
})
