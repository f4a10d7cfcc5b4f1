import type { Page } from 'playwright-core'
import { describe, expect, test } from 'vitest'
import { eventually } from '../support/eventually.ts'
import { accessibilityFaults, downloadedBy } from '../support/extension.ts'
import { BOOK_FORM, marksOn, SITE, useExtension } from '../support/popup.ts'

const TITLES = ['Emma', 'Persuasion', 'Sanditon', 'Middlemarch', 'Romola', 'Villette', 'Shirley', 'Ivanhoe']
const PER_PAGE = 4
const titleAt = (at: number) => `${TITLES[at % TITLES.length]}, volume ${at + 1}`
const titlesTo = (pages: number) => Array.from({ length: pages * PER_PAGE }, (_, at) => titleAt(at))

const card = (at: number) => `<li class=result style="height:260px"><h3><a href="/book/${at}">${titleAt(at)}</a></h3>
  <p>Author: Writer ${at}</p><p>Format: Paperback</p><p class=price>$${at + 5}.50</p></li>`
const cardsOf = (page: number) => Array.from({ length: PER_PAGE }, (_, at) => card((page - 1) * PER_PAGE + at)).join('')
const news = (page: number) =>
  ['opens a branch', 'wins a prize', 'hosts a reading']
    .map(
      (text, at) =>
        `<div class=story><h4><a href="/news/${page}-${at}">Our shop ${text} in week ${page}</a></h4><p>Read all about it here.</p></div>`,
    )
    .join('')

const resultPage = (page: number, pages: number) => `<title>Books</title><main><h1>${pages * PER_PAGE} results</h1>
  <ol id=rows>${cardsOf(page)}</ol>${page < pages ? `<nav class=pagination><a rel=next href="/?page=${page + 1}">Next</a></nav>` : ''}</main>
  <section>${news(page)}</section>`

const titlesIn = (popup: Page) => popup.locator('.record-title').allTextContents()
const pointedOn = async (page: Page) => (await marksOn(page)).filter(({ pointed }) => pointed).map(({ tag }) => tag)
const saved = async (popup: Page, name: string) =>
  (await downloadedBy(popup, () => popup.getByRole('button', { name }).click())).text

describe('in English', () => {
  const { click, serve, answers } = useExtension()

  async function open(html: string, pages = 1) {
    for (let page = 2; page <= pages; page++) serve(`${SITE}?page=${page}`, resultPage(page, pages))
    const { page, popup } = await click(html)
    await popup.getByRole('tab', { name: 'Results' }).click()
    await popup.locator('.record, .empty-state:has-text("No results")').first().waitFor()
    return { page, popup }
  }

  test('lists the rows of a page without a form, and points both ways', async () => {
    const { page, popup } = await open(resultPage(1, 1))
    expect(await titlesIn(popup)).toEqual(titlesTo(1))
    const first = popup.locator('.record').first()
    expect(await first.getByRole('link').getAttribute('href')).toBe(`${SITE}book/0`)
    expect(await first.innerText()).toMatch(/\$5\.50[\s\S]*Writer 0/)
    await eventually(async () => (await marksOn(page)).map(({ tag }) => tag)).toEqual(['1', '2', '3', '4'])

    await page.locator('.result').nth(1).hover()
    await eventually(() => popup.locator('.record.pointed .record-title').allTextContents()).toEqual([titleAt(1)])
    await popup.getByRole('link').last().focus()
    await eventually(() => pointedOn(page)).toEqual(['4'])
    expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0)

    await popup.getByRole('tab', { name: 'Schema' }).click()
    await eventually(() => marksOn(page)).toEqual([])
  })

  test('turns pages on request, and saves all their rows', async () => {
    const { page, popup } = await open(BOOK_FORM + resultPage(1, 8), 8)
    await popup.getByRole('button', { name: 'Next page' }).click()
    await eventually(() => titlesIn(popup)).toEqual(titlesTo(2))
    await eventually(async () => (await marksOn(page)).map(({ tag }) => tag)).toEqual(['5', '6', '7', '8'])
    await popup.getByRole('button', { name: 'Next 10 pages' }).click()
    await popup.getByText('No more pages').waitFor()
    expect(await popup.getByRole('status').textContent()).toBe('32 results from 8 pages')

    const { url, records } = JSON.parse(await saved(popup, 'JSON'))
    expect([url, records.map(({ title }) => title)]).toEqual([SITE, titlesTo(8)])
    expect((await saved(popup, 'CSV')).trim().split('\n')).toHaveLength(33)
  })

  test('presses "load more"', async () => {
    const more = `<button onclick="rows.insertAdjacentHTML('beforeend', second.innerHTML); this.remove()">Load more</button>`
    const { popup } = await open(
      `<main><ol id=rows>${cardsOf(1)}</ol>${more}</main><template id=second>${cardsOf(2)}</template>`,
    )
    await popup.getByRole('button', { name: 'Next page' }).click()
    await eventually(() => titlesIn(popup)).toEqual(titlesTo(2))
  })

  test('keeps its rows when a page fails, and says why', async () => {
    const { popup } = await open(resultPage(1, 3), 3)
    answers.set(`${SITE}?page=3`, (route) =>
      route.fulfill({ status: 503, contentType: 'text/html', body: '<h1>Unavailable</h1>' }),
    )
    await popup.getByRole('button', { name: 'Next 10 pages' }).click()
    expect(await popup.getByRole('alert').textContent()).toMatch(/^Page 3 failed.*503/)
    expect(await titlesIn(popup)).toEqual(titlesTo(2))
  })

  test('reads another list, on later pages too', async () => {
    const { popup } = await open(resultPage(1, 2), 2)
    const picker = popup.getByRole('combobox', { name: 'List to read' })
    await picker.selectOption(await picker.getByRole('option', { name: /opens a branch/ }).getAttribute('value'))
    await eventually(() => titlesIn(popup)).toHaveLength(3)
    await popup.getByRole('button', { name: 'Next page' }).click()
    await eventually(async () => (await titlesIn(popup)).at(-1)).toBe('Our shop hosts a reading in week 2')
  })

  test('shows markup as text, and links only to the web', async () => {
    const html = resultPage(1, 1)
      .replace('Emma', '&lt;img src=x>')
      .replace('/book/1', 'javascript:alert(1)')
      .replace('/book/2', 'file:///etc')
    const { popup } = await open(html)
    expect((await titlesIn(popup))[0]).toBe('<img src=x>, volume 1')
    expect(await popup.locator('main img').count()).toBe(0)
    expect(
      await popup.locator('main a').evaluateAll((links) => links.map((link) => link.getAttribute('href'))),
    ).toEqual([`${SITE}book/0`, `${SITE}book/3`])
  })

  test('reads, marks and turns the results in a frame of the site', async () => {
    serve(`${SITE}?page=1`, resultPage(1, 2))
    const { page, popup } = await open('<h1>Catalogue</h1><iframe src="/?page=1" width=700 height=600></iframe>', 2)
    expect(await titlesIn(popup)).toEqual(titlesTo(1))
    await popup.locator('.record').first().hover()
    await eventually(() => pointedOn(page)).toEqual(['1'])
    await popup.getByRole('button', { name: 'Next page' }).click()
    await eventually(() => titlesIn(popup)).toEqual(titlesTo(2))
  })

  test('claims nothing of a frame of another site', async () => {
    serve('https://other.test/', resultPage(1, 1))
    const { popup } = await click('<p>Only prose.<iframe src="https://other.test/" width=700 height=600></iframe>')
    await popup.getByRole('tab', { name: 'Results' }).click()
    await popup.getByText('The results may be in a frame').waitFor()
  })

  test('says when there are none', async () => {
    const { popup } = await open('<p>Only prose.')
    expect(await popup.getByRole('heading', { level: 2 }).textContent()).toBe('No results on this page')
    expect(await accessibilityFaults(popup)).toEqual([])
  })
})

describe('in Chinese and dark', () => {
  const { click } = useExtension({ language: 'zh-CN', colorScheme: 'dark' })

  test('is reached by the keyboard, and axe-core finds no fault', async () => {
    const { popup } = await click(BOOK_FORM + resultPage(1, 2))
    await popup.getByRole('tab').first().press('End')
    await popup.locator('.record').first().waitFor()
    expect(await popup.getByRole('status').textContent()).toContain('4 条结果，共 8 条')
    expect(await accessibilityFaults(popup)).toEqual([])
  })
})
