import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from 'playwright-core'
import { afterEach, describe, expect, test } from 'vitest'
import { tempFolder } from '../support/cli.ts'
import { eventually } from '../support/eventually.ts'
import { accessibilityFaults } from '../support/extension.ts'
import { asJsonLines, pageWith } from '../support/library.ts'
import { BOOK_FORM, marksOn, useExtension } from '../support/popup.ts'
import { button, choose, drop, importText, openWorkbench, rowTitles } from '../support/workbench.ts'

const LIBRARY = readFileSync('test/fixtures/library-v1.json', 'utf8')
const shops = (length: number) =>
  asJsonLines(Array.from({ length }, (_, at) => pageWith(`https://shop${at}.test/`, { title: 'Title' })))
const bookPage = (host: string) => BOOK_FORM.replace('/search', `https://${host}.test/search`)
const PAGES = { 'a1.html': bookPage('a1'), 'b.html': bookPage('b'), 'a2.html': bookPage('a2') }

const focusIn = (page: Page) => () =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent)

function useWorkbench(language?: 'zh-CN') {
  const extension = useExtension({ language })
  afterEach(async () => {
    const page = await extension.browser().open('manifest.json')
    await page.evaluate(() => new Promise((resolve) => (indexedDB.deleteDatabase('formlens').onsuccess = resolve)))
  })
  const open = (route?: string) => openWorkbench(extension.browser(), route)

  async function batchOf(files: Record<string, string>) {
    const page = await open('batch')
    await choose(page, /^(Add files|添加文件)$/, files)
    await page.locator('.batch-progress button').press('Enter')
    await page.locator('.batch-progress button:disabled').waitFor()
    return page
  }
  return { ...extension, open, batchOf }
}

describe('in English', () => {
  const { open, batchOf, click } = useWorkbench()

  test('the tables show whole names at every width, and nothing runs off the window', async () => {
    const page = await batchOf({ 'a-rather-long-name-for-a-saved-page.html': BOOK_FORM, 'empty.html': '' })
    const measure = () => ({
      narrowest: Math.min(...[...document.querySelectorAll('td:has(.row-title)')].map((cell) => cell.clientWidth)),
      isCut: [...document.querySelectorAll('html, td:has(.row-title)')].some((it) => it.scrollWidth > it.clientWidth),
    })
    async function check() {
      for (const width of [500, 640, 801, 860, 960, 1200]) {
        await page.setViewportSize({ width, height: 800 })
        const { narrowest, isCut } = await page.evaluate(measure)
        expect([narrowest >= 190, isCut], `${narrowest} px at ${width}`).toEqual([true, false])
      }
    }
    await check()
    await page.getByRole('link', { name: /All sites/ }).click()
    await importText(page, LIBRARY)
    await page.getByLabel('Select all').check()
    await check()
  })

  test('after Import, Delete and Move, Undo is one Tab away, and the keyboard goes on from where it was', async () => {
    const page = await open()
    const focus = focusIn(page)
    await importText(page, shops(30))
    await eventually(focus).toMatch(/^Added 30 sites/)
    await page.keyboard.press('Escape')
    await eventually(focus).toBe('Import')

    await button(page, 'Delete shop20.test').press('Enter')
    await eventually(focus).toMatch(/^Deleted “shop20.test”/)
    await eventually(() => rowTitles(page)).toHaveLength(29)
    await page.keyboard.press('Tab')
    expect(await focus()).toBe('Undo')
    await page.keyboard.press('Enter')
    await eventually(() => rowTitles(page)).toHaveLength(30)
    expect(await focus()).toBe('Select shop19.test')

    await page.keyboard.press('Space')
    await page.getByLabel('Move to…').press('End')
    await eventually(focus).toBe('Name of the new domain')
    await page.keyboard.press('Escape')
    await eventually(focus).toBe('Move to…')
    await page.keyboard.press('ArrowDown')
    await button(page, 'Move').press('Enter')
    await eventually(focus).toMatch(/^Moved 1 site/)
    await page.keyboard.press('Shift+Tab')
    expect(await focus()).toBe('Filter')
    await page.getByRole('link', { name: 'shop3.test' }).press('Enter')
    await eventually(focus).toBe('shop3.test')
    await button(page, 'Drop').press('Enter')
    await page.locator('.editor-news .notice').waitFor()
    await page.locator('.attribute').waitFor({ state: 'detached' })
    // The drop is the newer change, and then the move.
    await page.keyboard.press('Control+z')
    await page.locator('.attribute').waitFor()
    await page.locator('h1').press('Control+z')
    await page.getByRole('link', { name: 'Books 30' }).waitFor()
    await page.goBack()
    await eventually(focus).toBe('shop3.test')
  })

  test('the newest Undo is in sight however many there are, and the older ones can be reached', async () => {
    const page = await open()
    await page.setViewportSize({ width: 700, height: 500 })
    await importText(page, shops(9))
    async function remove(at: number) {
      await button(page, `Delete shop${at}.test`).press('Enter')
      await eventually(focusIn(page)).toContain(`“shop${at}.test”`)
      const isInSight = (it: Element, { x, y } = it.getBoundingClientRect()) =>
        it.contains(document.elementFromPoint(x + 9, y + 9))
      expect(await button(page, 'Undo').first().evaluate(isInSight)).toBe(true)
    }
    for (let at = 0; at < 7; at++) await remove(at)
    expect(await button(page, 'Undo').count()).toBe(2)
    await page.getByText('6 earlier messages').click()
    expect(await accessibilityFaults(page)).toEqual([])
    await button(page, 'Undo').nth(6).click()
    await eventually(() => rowTitles(page)).toContain('shop0.test')
    await remove(7)
  })

  test('a first save of several copies of a site updates nothing', async () => {
    const page = await batchOf({ 'a.html': bookPage('a'), 'b.html': bookPage('a'), 'c.html': bookPage('a') })
    await button(page, 'Save to library').click()
    await page.getByText('Added 1 site to the library.', { exact: true }).waitFor()
  })

  test('a library that is dropped is offered for import', async () => {
    const page = await open('batch')
    await button(page, 'Add files').waitFor()
    await drop(page, [join(await tempFolder({ 'backup.json': LIBRARY }), 'backup.json')])
    await page.getByText('backup.json is no web page').waitFor()
    await button(page, 'Import').click()
    await page.getByRole('link', { name: 'All sites 5' }).waitFor()
  })

  test("a batch's filter and order hold for Next and on going back, and Clear can be undone", async () => {
    const page = await batchOf(PAGES)
    await page.getByLabel('Filter').fill('a2')
    await page.getByRole('link', { name: /HowNet/ }).click()
    await page.goBack()
    await eventually(() => rowTitles(page)).toEqual(['a2.html'])

    await page.getByLabel('Filter').fill('.html')
    for (const _ of ['up', 'down']) await button(page, 'Page').click()
    await page.getByRole('link', { name: 'b.html' }).press('Enter')
    await button(page, 'Next page').press('Enter')
    await page.getByRole('heading', { name: 'a2.html' }).waitFor()
    await page.keyboard.press('Enter')
    await page.getByRole('heading', { name: 'a1.html' }).waitFor()
    await page.locator('.back').press('Enter')
    await eventually(focusIn(page)).toBe('a1.html')
    expect(await page.getByLabel('Filter').inputValue()).toBe('.html')
    expect(await rowTitles(page)).toEqual(['b.html', 'a2.html', 'a1.html'])

    await button(page, 'Clear').click()
    await button(page, 'Undo').click()
    await page.getByText('3 of 3 pages read').waitFor()
  })

  test('a reload asks first, until the batch has been saved', async () => {
    const page = await batchOf(PAGES)
    const asked: string[] = []
    page.on('dialog', (dialog) => asked.push(dialog.type()) && dialog.dismiss())
    await page.evaluate(() => location.reload())
    await eventually(() => asked).toEqual(['beforeunload'])
    await button(page, 'Save to library').click()
    await page.getByText(/^Added 3 sites/).waitFor()
    await page.reload()
    await page.locator('.drop-zone').waitFor()
    expect(asked).toHaveLength(1)
  })

  test("Explain's rows are reached by Tab, and point at their fields", async () => {
    const { page, popup } = await click(
      BOOK_FORM.replace('<button>', '<p>Price from <input name="min"> to <input name="max"></p><button>'),
    )
    await popup.getByRole('tab', { name: 'Explain' }).click()
    await popup.locator('pre').last().focus()
    const pointed = async () => [
      ...new Set((await marksOn(page)).flatMap(({ pointed, tag }) => (pointed && tag) || [])),
    ]
    const groups = await popup.locator('.group-list > div').count()
    for (let tabs = 0; tabs < groups; tabs++) await popup.keyboard.press('Tab')
    await eventually(pointed).toEqual(['4'])
    for (const number of ['1', '2']) {
      await popup.keyboard.press('Tab')
      await eventually(pointed).toEqual([number])
    }
  })
})

describe('in Chinese', () => {
  const { open, batchOf, click } = useWorkbench('zh-CN')
  const english = (texts: string[]) => texts.filter((text) => /[a-z]{3}/.test(text))

  test("Explain's types and operators", async () => {
    const { popup } = await click(
      '<form role="search"><label>书名 <input name="t"></label><button>搜索</button></form>',
    )
    await popup.getByRole('tab', { name: '解释' }).click()
    await popup.getByText('[书名, 文本, {包含}]').waitFor()
  })

  test("a dropped page's warnings", async () => {
    const page = await batchOf({ 'a.html': `${BOOK_FORM}<form hidden><input name="q"></form>` })
    await page.locator('.row-title').click()
    await page.locator('.notice.warning').getByText('1 个未显示的表单').waitFor()
  })

  test("the ontology's groups", async () => {
    const page = await open()
    await importText(page, LIBRARY)
    for (const domain of ['图书', '机票']) {
      await page.getByRole('navigation').getByRole('link', { name: domain }).click()
      await page.getByRole('tab', { name: '本体' }).click()
      await button(page, '内置').click()
      const groups = () => page.locator('.term:not(.concept)').allTextContents()
      await eventually(async () => (await groups()).length).toBeGreaterThan(4)
      expect(english(await groups())).toEqual([])
    }
  })
})
