import type { Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { eventually } from '../support/eventually.ts'
import { BOOK_FORM, exportedSchema, labelsIn, marksOn, SITE, useExtension } from '../support/popup.ts'

const { browser, answers, serve, click } = useExtension()
const BOOK_LABELS = ['Title', 'Author', 'Format']
const times = (amount: number, make: (at: number) => string) =>
  Array.from({ length: amount }, (_, at) => make(at)).join('')

test('markup in labels, options and titles stays text', async () => {
  const markup = '<img src=x onerror=alert(1)>'
  const escaped = markup.replace('<', '&lt;')
  const { popup } = await click(
    `<title>${escaped}</title>${BOOK_FORM.replace(/Title|Hardcover|Find a book/g, `$& ${escaped}`)}`,
  )
  for (const name of ['Schema', 'Explain', 'Unified']) {
    await popup.getByRole('tab', { name }).click()
    await eventually(() => popup.getByRole('tabpanel').textContent()).toContain('<img src=x')
    expect(await popup.locator('main img').count()).toBe(0)
  }
})

test('it works with the service worker stopped', async () => {
  await browser().stopServiceWorker()
  const { popup } = await click(BOOK_FORM)
  await eventually(() => labelsIn(popup)).toEqual(BOOK_LABELS)
})

test('a page that replaces built-ins and posts messages changes nothing', async () => {
  const { page, popup } = await click(`${BOOK_FORM}<script>
    Element.prototype.getBoundingClientRect = Document.prototype.querySelectorAll = () => { throw new Error('no') }
    window.formlensShown = { view: { attributes: true } }
    window.heard = 0
    addEventListener('message', (event) => { heard += event.data?.type !== 'draw' })
    setInterval(() => postMessage({ type: 'draw', view: { attributes: true } }, '*'), 20)
  </script>`)
  await eventually(() => labelsIn(popup)).toEqual(BOOK_LABELS)
  expect(await marksOn(page)).toEqual([])
  expect(await page.evaluate(() => [globalThis.heard, typeof globalThis.chrome?.runtime])).toEqual([0, 'undefined'])
})

test('a page that is still loading is shown at once, and read again when it is complete', async () => {
  let finish: () => void
  const held = new Promise<void>((resolve) => {
    finish = resolve
  })
  answers.set(`${SITE}slow.js`, (route) => held.then(() => route.fulfill({ body: '' })))
  serve(SITE, `${BOOK_FORM}<script src="slow.js"></script><hr>${BOOK_FORM}`)
  const page = await browser().context.newPage()
  await page.goto(SITE, { waitUntil: 'commit' })
  await page.locator('button').waitFor()
  const popup = await browser().clickToolbar(page)
  await popup.getByText('still loading').waitFor()
  expect(await labelsIn(popup)).toEqual(BOOK_LABELS)
  finish()
  await eventually(() => labelsIn(popup)).toEqual([...BOOK_LABELS, ...BOOK_LABELS])
})

test('the popup follows a page that navigates within its site, and says so when it leaves', async () => {
  serve(`${SITE}next`, BOOK_FORM.replace('Title', 'ISBN'))
  serve('https://elsewhere.test/', BOOK_FORM)
  const { page, popup } = await click(BOOK_FORM)
  await eventually(() => labelsIn(popup)).toEqual(BOOK_LABELS)
  await page.evaluate(() => location.assign('/next'))
  await eventually(() => labelsIn(popup)).toEqual(['ISBN', 'Author', 'Format'])
  await page.evaluate(() => location.assign('https://elsewhere.test/'))
  await popup.getByRole('heading', { name: 'The page has changed' }).waitFor()
})

test('a page that keeps navigating during the readings ends in a sentence, and can be read afterwards', async () => {
  const { page, popup } = await click(BOOK_FORM)
  await eventually(async () => {
    await page.reload()
    return popup.getByRole('heading', { name: 'The page has changed' }).isVisible()
  }).toBe(true)
  await popup.getByRole('button', { name: 'Read the page again' }).click()
  await eventually(() => labelsIn(popup)).toEqual(BOOK_LABELS)
})

/** What the content script's own world holds on the page: listeners, timers and its globals. */
async function watchContentScript(page: Page) {
  const session = await page.context().newCDPSession(page)
  const worlds = []
  session.on('Runtime.executionContextCreated', ({ context }) => worlds.push(context))
  await session.send('Runtime.enable')
  const contextId = worlds.find(({ origin }) => origin.startsWith('chrome-extension:')).id
  const evaluate = async (expression) => (await session.send('Runtime.evaluate', { expression, contextId })).result
  await evaluate(`{
    const [set, clear] = [setTimeout, clearTimeout]
    globalThis.timers = new Set()
    setTimeout = (run, delay) => { const id = set(() => { timers.delete(id); run() }, delay); timers.add(id); return id }
    clearTimeout = (id) => { timers.delete(id); clear(id) }
  }`)
  const listenersOn = async (target) =>
    (await session.send('DOMDebugger.getEventListeners', { objectId: (await evaluate(target)).objectId })).listeners
  return async () => ({
    listeners: [...(await listenersOn('window')), ...(await listenersOn('document'))].map(({ type }) => type),
    timers: (await evaluate('timers.size')).value,
    holds: (
      await evaluate('Boolean(formlensWaiting || globalThis.formlensShown || chrome.runtime.onConnect.hasListeners())')
    ).value,
  })
}

test('nothing keeps running in a page after use', async () => {
  const { page, popup } = await click(BOOK_FORM)
  await eventually(() => labelsIn(popup)).toEqual(BOOK_LABELS)
  const remains = await watchContentScript(page)
  await popup.getByRole('button', { name: 'Highlight' }).click()
  await eventually(remains).toEqual({ listeners: expect.arrayContaining(['scroll']), timers: 1, holds: true })
  await popup.close()
  await page.keyboard.press('Escape')
  await eventually(remains).toEqual({ listeners: [], timers: 0, holds: false })
})

test('2,000 fields are drawn as the reader reaches them, and all are exported', async () => {
  const fields = times(2000, (at) => `<p><label>Field ${at} <input name="f${at}"></label></p>`)
  const { page, popup } = await click(`<form action="/search" role="search">${fields}<button>Search</button></form>`)
  const rows = () => popup.locator('.attribute').count()
  await eventually(rows).toBeGreaterThan(0)
  const first = await rows()
  expect(first).toBeLessThan(100)
  await popup
    .locator('.attribute')
    .last()
    .evaluate((row) => row.scrollIntoView())
  await eventually(rows).toBeGreaterThan(first)
  expect((await exportedSchema(popup)).forms[0].attributes).toHaveLength(2000)

  await popup.getByRole('button', { name: 'Highlight' }).click()
  await page.locator('[name=f1999]').scrollIntoViewIfNeeded()
  await eventually(async () => (await marksOn(page)).map(({ tag }) => tag)).toContain('2000')
  expect((await marksOn(page)).length).toBeLessThan(400)
})

test('among 2,000 forms the richest search form is on top', async () => {
  const small = times(
    2000,
    (at) =>
      `<form action="/search/${at}" role="search"><label>Search <input name="q"></label><button>Go</button></form>`,
  )
  const { popup } = await click(small + BOOK_FORM)
  await eventually(async () => (await labelsIn(popup)).slice(0, 3)).toEqual(BOOK_LABELS)
  expect(await popup.locator('article').count()).toBeLessThan(50)
})
