import type { Page } from 'playwright-core'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { startDemoServer } from '../../src/demo/server.ts'
import { eventually } from '../support/eventually.ts'
import { downloadedBy } from '../support/extension.ts'
import { serve } from '../support/loopback.ts'
import { statesIn } from '../support/merged-table.ts'
import { labelsIn, marksOn, SITE, useExtension } from '../support/popup.ts'
import { LOOPBACK } from '../support/search-runs.ts'
import { BOX, facets, HEADER_BOX, LINK_FACETS, shop } from '../support/shops.ts'

const { browser, click } = useExtension()
let demo: Awaited<ReturnType<typeof startDemoServer>>
beforeAll(async () => {
  demo = await startDemoServer()
})
afterAll(() => demo.close())

async function showUnified(popup: Page) {
  await popup.getByRole('tab', { name: 'Unified' }).click()
  await popup.getByRole('combobox', { name: 'Domain' }).waitFor()
}

async function openUnified(slug: string) {
  const page = await browser().open(`${demo.url}${slug}/`)
  const popup = await browser().clickToolbar(page)
  await showUnified(popup)
  return { page, popup }
}

async function save(popup: Page) {
  await popup.getByRole('button', { name: 'Save to library' }).click()
  await popup.getByRole('button', { name: 'Saved' }).waitFor()
}

const authorBox = (popup: Page) => popup.getByRole('textbox', { name: 'Author', exact: true })

test('with an empty library, a Chinese page maps onto the built-in form and can be filled from it', async () => {
  const { page, popup } = await openUnified('moxiang')
  expect(await popup.getByRole('combobox', { name: 'Domain' }).inputValue()).toBe('books')
  await popup.getByText('The built-in form').waitFor()
  expect(await popup.locator('.unified-field', { has: authorBox(popup) }).textContent()).toContain('On this page: 作者')

  await authorBox(popup).fill('鲁迅')
  await popup.getByRole('tab', { name: 'Schema' }).click()
  await showUnified(popup)
  await popup.getByRole('button', { name: 'Fill this page' }).click()
  await eventually(() => page.locator('[name=zz]').inputValue()).toBe('鲁迅')
  expect(page.url()).toBe(`${demo.url}moxiang/`)
})

test('the first view loads nothing of the Unified tab', async () => {
  const popup = await browser().clickToolbar(await browser().open(`${demo.url}pagewright/`))
  await popup.locator('.attribute').first().waitFor()
  const session = await popup.context().newCDPSession(popup)
  let characters = 0
  session.on('Debugger.scriptParsed', ({ url, length }) => {
    if (url.startsWith('chrome-extension:')) characters += length
  })
  await session.send('Debugger.enable')
  expect(characters).toBeGreaterThan(0)
  expect(characters).toBeLessThan(120_000)
})

test('a saved site joins the next one, is searched with it, and shows in the workbench', async () => {
  await browser().consentTo(LOOPBACK)
  await save((await openUnified('moxiang')).popup)
  const { popup } = await openUnified('pagewright')
  await popup.getByText('This page with 1 saved site.').waitFor()
  const workbench = await popup.getByRole('link', { name: 'Open in the workbench' }).getAttribute('href')

  await authorBox(popup).fill('Austen')
  // The first tab that opens may close the popup.
  await popup
    .getByRole('button', { name: 'Search all' })
    .evaluate((button: HTMLElement) => void setTimeout(() => button.click()))
  const table = await vi.waitUntil(
    () =>
      browser()
        .context.pages()
        .find((page) => page.url().endsWith('#results')),
    30_000,
  )
  await eventually(() => statesIn(table)).toEqual(['4 results', '4 results'])

  await (await browser().open(workbench)).getByText('墨香阁书城').first().waitFor()
})

test('"Search all" is in sight from the top of a long form, and hides no field that has the focus', async () => {
  const labels =
    'Title,Author,ISBN,Publisher,Keywords,Series,Edition,Language,Subject,Translator,Illustrator,Binding,Seller,Condition'
  const boxes = labels.split(',').map((label, at) => `<p><label>${label} <input name="f${at}"></label>`)
  const { popup } = await click(`<form action="/search" role="search">${boxes.join('')}<button>Search</button></form>`)
  await showUnified(popup)
  const bar = popup.locator('.search-bar')
  await bar.waitFor()
  const fields = await popup.locator('.unified-form :is(input, select):visible').all()
  const panel = await popup.locator('.tab-panel').boundingBox()
  const bottomOf = ({ y, height }) => y + height
  expect(bottomOf(await fields.at(-1).boundingBox())).toBeGreaterThan(bottomOf(panel) - 60)
  expect(bottomOf(await bar.boundingBox())).toBeLessThanOrEqual(bottomOf(panel))
  for (const field of fields) {
    await field.focus()
    expect(bottomOf(await field.boundingBox())).toBeLessThanOrEqual((await bar.boundingBox()).y)
  }
})

test('a form is saved under a new domain name, which the next click remembers', async () => {
  const fields = ['Ingredient', 'Cuisine', 'Oven temperature'].map(
    (label, at) => `<p><label>${label} <input name="f${at}"></label>`,
  )
  const { page, popup } = await click(
    `<form action="/search" role="search">${fields.join('')}<button>Search</button></form>`,
  )
  await showUnified(popup)
  await popup.getByRole('combobox', { name: 'Domain' }).selectOption({ label: 'New domain…' })
  await popup.getByRole('textbox', { name: 'Name of the new domain' }).fill('Recipes')
  await popup.keyboard.press('Enter')
  await save(popup)
  await popup.close()

  const next = await browser().clickToolbar(page)
  await showUnified(next)
  expect(await next.getByRole('combobox', { name: 'Domain' }).inputValue()).toBe('Recipes')
  await next.getByRole('button', { name: 'Saved' }).waitFor()
})

test('a link that cannot go with the box can be searched with it, but is not followed by filling', async () => {
  const { page, popup } = await click(shop(BOX, LINK_FACETS))
  await showUnified(popup)
  const field = (hasText: string) => popup.locator('.unified-field', { hasText })
  await field('Search teas').getByRole('textbox').fill('oolong')
  await field('Habitat').getByRole('combobox').selectOption('Marsh')
  await eventually(() => popup.getByRole('button', { name: 'Search all' }).isEnabled()).toBe(true)
  await popup.getByRole('button', { name: 'Fill this page' }).click()
  await popup.getByText('“Habitat” is a link').waitFor()
  expect(page.url()).toBe(SITE)
})

test('a box and its facets are one card, and are filled together', async () => {
  const { page, popup } = await click(shop(HEADER_BOX, BOX, facets()))
  await eventually(() => labelsIn(popup)).toEqual(['Search teas', 'Kind', 'Origin', 'Search the site'])
  expect(await popup.locator('.form-card').count()).toBe(2)
  await popup.locator('.attribute-label', { hasText: 'Origin' }).hover()
  const origin = await page.locator('[name=origin]').boundingBox()
  const pointed = async () => (await marksOn(page)).filter(({ pointed }) => pointed).map(({ box }) => box.bottom)
  await eventually(async () =>
    (await pointed()).some((bottom) => Math.abs(bottom - origin.y - origin.height) < 9),
  ).toBe(true)

  await showUnified(popup)

  await popup.locator('.unified-field', { hasText: 'Search teas' }).getByRole('textbox').fill('oolong')
  await popup.locator('.unified-field', { hasText: 'Origin' }).getByRole('combobox').selectOption('Kenya')
  await popup.getByRole('button', { name: 'Fill this page' }).click()
  await popup.getByText('Filled, and Search was not pressed.').waitFor()
  expect([await page.locator('[name=q]').inputValue(), await page.locator('[name=origin]').inputValue()]).toEqual([
    'oolong',
    'ke',
  ])
})

test('an export carries the question only when that is chosen, and not the next one', async () => {
  const { popup } = await openUnified('pagewright')
  const openMenu = () => popup.getByRole('button', { name: 'Export as…' }).last().click()
  const saved = async (name: string) =>
    (await downloadedBy(popup, () => popup.getByRole('button', { name: `Save the ${name}` }).click())).text
  await authorBox(popup).fill('Dickens')
  await openMenu()
  expect(await saved('Playwright script')).not.toContain('Dickens')
  await popup.getByRole('checkbox', { name: 'Include my question' }).check()
  expect(await saved('Playwright script')).toContain('"Dickens"')
  expect(await saved('curl command')).toContain('=Dickens')
  expect(await saved('Tool definition')).not.toContain('Dickens')
  await popup.keyboard.press('Escape')
  await authorBox(popup).fill('Austen')
  await openMenu()
  expect(await saved('curl command')).not.toMatch(/Austen|Dickens/)
})

test('"Fill this page" is true of a page that searches on each change, and Clear takes the first values out', async () => {
  const server = await serve({
    '/': `<!doctype html><title>Books</title><form oninput="fetch('/find?' + new URLSearchParams(new FormData(this)))">
      <h2>Find a book</h2><p><label>Title <input name=t></label><p><label>Author <input name=a></label>
      <p><label>ISBN <input name=i></label><p><button>Search</button></form>`,
  })
  const popup = await browser().clickToolbar(await browser().open(server.origin))
  await showUnified(popup)
  const fill = popup.getByRole('button', { name: 'Fill this page' })
  await authorBox(popup).fill('Austen')
  await fill.click()
  await popup.getByText('has searched by itself').waitFor()
  await eventually(() => server.requests.at(-1)).toBe('GET /find?t=&a=Austen&i=')

  await popup.getByRole('button', { name: 'Clear', exact: true }).click()
  await popup.getByRole('textbox', { name: 'Title', exact: true }).fill('Kim')
  await fill.click()
  await eventually(() => server.requests.at(-1)).toBe('GET /find?t=Kim&a=&i=')
})
