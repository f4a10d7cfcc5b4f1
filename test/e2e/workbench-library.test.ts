import { randomBytes } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, afterEach, expect, onTestFinished, test } from 'vitest'
import { eventually } from '../support/eventually.ts'
import { downloadedBy, ExtensionBrowser } from '../support/extension.ts'
import { asJsonLines, pageWith } from '../support/library.ts'
import { button, choose, fieldLabels, importText, openWorkbench, rowTitles } from '../support/workbench.ts'

const VERSION_1 = readFileSync('test/fixtures/library-v1.json', 'utf8')
const SHOPS = [
  pageWith('https://a.test/', { title: 'Title', author: 'Author' }),
  pageWith('https://b.test/', { title: 'Title', x1: 'Zorblat', x2: 'Quux' }),
]

const browser = await ExtensionBrowser.launch()
afterAll(() => browser.close())
afterEach(async () => {
  const [page, ...others] = browser.context.pages().filter((page) => page.url().includes('/workbench/'))
  for (const other of others) await other.close()
  await page.evaluate(() => new Promise((resolve) => (indexedDB.deleteDatabase('formlens').onsuccess = resolve)))
  await page.close()
})

async function workbenchWith(text: string) {
  const page = await openWorkbench(browser)
  await importText(page, text)
  await page.locator('.row-title').first().waitFor()
  return page
}

const exported = async (page) =>
  JSON.parse((await downloadedBy(page, () => button(page, 'Export library').click())).text)
const follow = (page, name: string | RegExp) => page.getByRole('link', { name }).first().click()

const undo = (page) => button(page, 'Undo').first().click()

async function enter(page, label: string, text: string) {
  await page.getByLabel(label, { exact: true }).fill(text)
  await page.keyboard.press('Enter')
}

test('a version 1 file imports whole, twice adds nothing, and a bad file changes nothing', async () => {
  const page = await workbenchWith(VERSION_1)
  await importText(page, VERSION_1)
  await page.getByText('Added 0 sites to the library, and updated 5').waitFor()

  const goodStart = asJsonLines(SHOPS)
  for (const [text, cause] of [
    [`${goodStart}{"formatVersion":1,"forms":[`, 'line 3: the JSON is damaged'],
    [goodStart + VERSION_1.replace('"formatVersion":1', '"formatVersion":2'), 'Update Formlens'],
    [VERSION_1.replace(/"readAt":\d+/, '"readAt":1e18'), 'sites[0].readAt'],
    [VERSION_1.replace(/"id":"[\w-]{36}"/g, '"id":"same"'), 'have one id'],
    ['<html>', 'expected JSON'],
  ]) {
    await importText(page, text)
    await page.getByRole('alert').filter({ hasText: cause }).waitFor()
  }
  expect(await exported(page)).toEqual(JSON.parse(VERSION_1))
})

test('corrected labels and matches change the unified form, and survive a new reading', async () => {
  const page = await workbenchWith(asJsonLines(SHOPS))
  await follow(page, 'b.test')
  await enter(page, 'Label of Zorblat', 'Publisher')
  await page.getByLabel('Unified field of Quux').selectOption({ label: 'Author' })
  await page.getByLabel('Unified field of Title').selectOption({ label: 'Keep apart' })
  await eventually(() => page.locator('.corrected').count()).toBe(3)

  await follow(page, /All sites/)
  await importText(
    page,
    asJsonLines([pageWith('https://b.test/', { x2: 'Quux', isbn: 'ISBN', x1: 'Zorblat', title: 'Title' })]),
  )
  await page.getByText('updated 1').waitFor()
  await follow(page, /Books/)
  const { text } = await downloadedBy(page, () => button(page, 'Export JSON').click())
  const matches = JSON.parse(text).attributes.map(
    ({ label, members }) => `${label}: ${members.map(({ url, attribute }) => url + attribute)}`,
  )
  expect(matches.sort()).toEqual([
    'Author: https://a.test/1,https://b.test/0',
    'ISBN: https://b.test/1',
    'Publisher: https://b.test/2',
    'Title: https://a.test/0',
    'Title: https://b.test/3',
  ])
})

test('the ontology follows a corrected match and label, until they are taken back', async () => {
  const page = await workbenchWith(asJsonLines(SHOPS))
  async function termsOfAuthor() {
    await page
      .getByRole('navigation')
      .getByRole('link', { name: /^Books/ })
      .click()
    await page.getByRole('tab', { name: 'Ontology' }).click()
    const terms = await page.locator('.term', { hasText: 'Author' }).getAttribute('title')
    await follow(page, /All sites/)
    await follow(page, 'b.test')
    return terms
  }
  await follow(page, 'b.test')
  await page.getByLabel('Unified field of Quux').selectOption({ label: 'Author' })
  await page.getByText('1 correction', { exact: true }).waitFor()
  await enter(page, 'Label of Quux', 'Wibble')
  await page.getByText('2 corrections').waitFor()
  expect(await termsOfAuthor()).toContain('wibble')

  await page.getByText('2 corrections').click()
  await button(page, 'Take back').last().click()
  await page.getByText('1 correction', { exact: true }).waitFor()
  expect(await termsOfAuthor()).not.toContain('wibble')
})

test('sites moved to a new domain get their form and ontology, and the next such site is recognised', async () => {
  const recipes = (host: string, extra = {}) =>
    pageWith(`https://${host}.test/`, { ingredient: 'Ingredients', cuisine: 'Cuisine', ...extra }, { domain: null })
  const extras = [{ course: 'Course' }, { diet: 'Diet' }, { course: 'Course', diet: 'Diet' }, {}, { chef: 'Chef' }]
  const page = await workbenchWith(asJsonLines(extras.map((extra, at) => recipes(`cook${at}`, extra))))
  await page.getByLabel('Select all').check()
  await page.getByLabel('Move to…').selectOption({ label: 'New domain…' })
  await enter(page, 'Name of the new domain', 'Recipes/食谱')
  await page.getByText('Moved 5 sites').waitFor()

  await importText(page, asJsonLines([recipes('next', { diet: 'Diet' }), SHOPS[0]]))
  await follow(page, 'Recipes/食谱 6')
  await eventually(() => fieldLabels(page)).toEqual(expect.arrayContaining(['Ingredients', 'Cuisine', 'Diet']))
  await page.getByRole('tab', { name: 'Ontology' }).click()
  await page
    .locator('.term')
    .getByText(/^ingredients$/i)
    .waitFor()
})

test('two windows see each other, lose no write, and a delete can be undone', async () => {
  const first = await workbenchWith(asJsonLines(SHOPS))
  const second = await openWorkbench(browser)
  await Promise.all([follow(first, 'b.test'), follow(second, 'b.test')])
  await Promise.all([enter(first, 'Label of Zorblat', 'One'), enter(second, 'Label of Quux', 'Two')])
  for (const page of [first, second]) {
    await eventually(() => page.locator('.attribute-label').allTextContents()).toEqual(['Title', 'One', 'Two'])
    await follow(page, /All sites/)
  }

  const before = await exported(second)
  await button(first, 'Delete b.test').click()
  await eventually(() => rowTitles(second)).toEqual(['a.test'])
  await undo(first)
  await eventually(() => rowTitles(second)).toEqual(['b.test', 'a.test'])
  expect(await exported(second)).toEqual(before)
})

test('an arrow key moves no site, and a move can be undone, or restored from a backup', async () => {
  const page = await workbenchWith(asJsonLines(SHOPS))
  const backup = await exported(page)
  async function moveAll() {
    await page.getByLabel('Select all').check()
    await page.getByLabel('Move to…').press('ArrowDown')
    expect(await exported(page)).toEqual(backup)
    await page.getByLabel('Move to…').press('Tab')
    await page.keyboard.press('Enter')
    await eventually(() => page.locator('tbody .badge.info').allTextContents()).not.toContain('Books')
  }
  await moveAll()
  await undo(page)
  await eventually(() => exported(page)).toEqual(backup)

  await moveAll()
  await importText(page, JSON.stringify(backup))
  await button(page, 'Restore from file').click()
  await page.getByText('Restored 2 sites').waitFor()
  expect(await exported(page)).toEqual(backup)
  await undo(page)
  await eventually(() => page.locator('tbody .badge.info').allTextContents()).not.toContain('Books')
})

test('an import can be undone', async () => {
  const page = await workbenchWith(asJsonLines(SHOPS))
  await importText(page, VERSION_1)
  await page.getByText('Added 5 sites').waitFor()
  await undo(page)
  await eventually(() => rowTitles(page)).toEqual(['b.test', 'a.test'])
})

test('undoing a delete after a changed copy was saved in another window gives one site, with its name', async () => {
  const first = await workbenchWith(asJsonLines(SHOPS))
  await follow(first, 'a.test')
  await enter(first, 'Name', 'Corner shop')
  await first.getByRole('heading', { name: 'Corner shop' }).waitFor()
  await button(first, 'Delete').click()
  const second = await openWorkbench(browser)
  await importText(second, asJsonLines([pageWith('https://a.test/', { title: 'Title', author: 'Author', y: 'Year' })]))
  await second.getByText('Added 1 site').waitFor()
  await undo(first)
  await eventually(() => rowTitles(second)).toEqual(['Corner shop', 'b.test'])
  await second.getByText('Title · Author · Year').waitFor()
})

test('a double-click on a bin deletes one site', async () => {
  const page = await workbenchWith(asJsonLines(SHOPS))
  await button(page, 'Delete b.test').hover()
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount })
    await page.mouse.up({ clickCount })
    await button(page, 'Delete b.test').waitFor({ state: 'detached' })
  }
  expect((await exported(page)).sites).toHaveLength(1)
})

test("a batch keeps two shops' search.html apart, and knows a file with or without its folder", async () => {
  const shop = (host: string) =>
    `<form action="https://${host}.test/s"><p><label>Title <input name=t></label><p><label>Autor <input name=a></label><p><button>Search</button></form>`
  const folder = await mkdtemp(join(tmpdir(), 'formlens-shops-'))
  onTestFinished(() => rm(folder, { recursive: true }))
  await writeFile(join(folder, 'search.html'), shop('a'))
  const page = await openWorkbench(browser)
  async function saveBatch(files, outcome: string) {
    await follow(page, /Batch/)
    await choose(page, typeof files === 'string' ? 'Add folder' : 'Add files', files)
    await button(page, 'Extract all').click()
    await button(page, 'Save to library').click()
    await page.getByRole('status').first().getByText(outcome).waitFor()
    await button(page, 'Clear').click()
    await follow(page, /All sites/)
  }

  await saveBatch(folder, 'Added 1 site')
  await follow(page, 'search.html')
  await enter(page, 'Label of Autor', 'Writer')
  await page.locator('.corrected').waitFor()
  await saveBatch({ 'search.html': shop('a') }, 'updated 1')
  await saveBatch({ 'search.html': shop('b') }, 'Added 1 site')
  await eventually(() => page.locator('tbody tr').allTextContents()).toEqual([
    expect.stringMatching(/b\.test.*Title · Autor/),
    expect.stringMatching(/a\.test.*Title · Writer/),
  ])
  await undo(page)
  await eventually(() => rowTitles(page)).toHaveLength(1)
})

test("the library is not held to Chrome's quota", async () => {
  // Chrome remembers how much room it was last told of.
  await browser.restart()
  onTestFinished(() => browser.restart())
  const page = await openWorkbench(browser)
  const session = await browser.context.newCDPSession(page)
  await session.send('Storage.overrideQuotaForOrigin', {
    origin: `chrome-extension://${browser.id}`,
    quotaSize: 500_000,
  })
  const bulky = Array.from({ length: 40 }, (_, at) =>
    pageWith(`https://s${at}.test/`, { q: randomBytes(30_000).toString('hex') }),
  )
  await importText(page, asJsonLines(bulky))
  await page.getByText('Added 40 sites').waitFor()
  expect((await exported(page)).sites).toHaveLength(40)
})

test('a full disk says so, and the library keeps what it had', async () => {
  const page = await workbenchWith(asJsonLines(SHOPS))
  const before = await exported(page)
  await page.workers()[0].evaluate(() => {
    const { put } = IDBObjectStore.prototype
    let room = 2
    IDBObjectStore.prototype.put = function (...values) {
      if (room-- > 0) return put.apply(this, values)
      throw new DOMException('', 'QuotaExceededError')
    }
  })
  await importText(page, VERSION_1)
  await page.getByRole('alert').filter({ hasText: 'no room left' }).waitFor()
  expect(await exported(page)).toEqual(before)
})

test('a store that a newer release wrote is left alone, with a message', async () => {
  const page = await workbenchWith(asJsonLines(SHOPS))
  await page.evaluate(() => new Promise((resolve) => (indexedDB.open('formlens', 1000).onsuccess = resolve)))
  await page.reload()
  await page.getByText('written by a newer Formlens').waitFor()
})

test('markup in labels and titles stays text in every view', async () => {
  const markup = '<img src=x class=injected>'
  const marked = { ...pageWith('https://a.test/', { q: markup }), title: markup, url: 'javascript:void 0' }
  const page = await workbenchWith(asJsonLines([marked]))
  for (const open of [
    () => follow(page, /Books/),
    () => page.getByRole('tab', { name: 'Matches' }).click(),
    () => follow(page, markup),
  ]) {
    await open()
    await page.getByText(markup).first().waitFor()
    expect(await page.locator('.injected, [href^="javascript"]').count()).toBe(0)
  }
})

test("HowNet's files are checked before they are kept", async () => {
  const page = await openWorkbench(browser, 'hownet')
  const tree = '0 thing|物 0\n1 writer|写者 0\n'
  await choose(page, 'Choose the two files', { 'glossary.dat': '', 'WHOLE.DAT': tree })
  await page.getByRole('alert').filter({ hasText: 'glossary is empty' }).waitFor()
  await choose(page, 'Choose the two files', { 'WHOLE.DAT': tree, 'glossary.dat': '撰稿者 N writer|写者\n' })
  await page.getByText('HowNet is loaded').waitFor()
  expect(await page.getByRole('alert').count()).toBe(0)
  await choose(page, 'Choose the two files', { 'glossary.dat': '', 'WHOLE.DAT': tree })
  await page.getByRole('alert').waitFor()
  expect(await page.locator('.notice').allTextContents()).toEqual([
    expect.stringContaining('HowNet is loaded'),
    expect.not.stringContaining('not loaded'),
  ])
  await button(page, 'Remove').click()
  await page.getByText('HowNet is not loaded').waitFor()
})
