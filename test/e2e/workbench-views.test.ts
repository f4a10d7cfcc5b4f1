import { readFileSync } from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { accessibilityFaults, ExtensionBrowser } from '../support/extension.ts'
import { choose, importText, openWorkbench } from '../support/workbench.ts'

const LIBRARY = readFileSync('test/fixtures/library-v1.json', 'utf8')
const SAVED_PAGE =
  '<html lang="en"><title>Books</title><form><label>Title <input name="title"></label><button>Search</button></form>'

test.each(['en', 'zh-CN'] as const)(
  'every view of the workbench passes axe-core in %s, light and dark',
  async (language) => {
    const browser = await ExtensionBrowser.launch({ language })
    onTestFinished(() => browser.close())
    const page = await openWorkbench(browser)

    async function check(shows: string, route?: string) {
      if (route) await page.evaluate((hash) => location.assign(`#${hash}`), route)
      await page.locator(shows).first().waitFor()
      for (const colorScheme of ['light', 'dark'] as const) {
        await page.emulateMedia({ colorScheme })
        expect(await accessibilityFaults(page), `${shows}, ${colorScheme}`).toEqual([])
      }
    }

    await check('.empty-state')
    expect(await page.locator('h1').textContent()).toBe(language === 'en' ? 'All sites' : '全部网站')
    await importText(page, LIBRARY)
    await page.locator('tbody input').first().check()
    await check('.data-table')
    await check('.unified-form', 'domain/books')
    await check('.unified-group', 'domain/airfare')
    await check('.data-table', 'domain/books/sites')
    await check('.match-table', 'domain/books/matches')
    await check('.ontology', 'domain/books/ontology')
    await check('.attribute-editor select', `site/${JSON.parse(LIBRARY).sites[0].id}`)
    await check('.prose .notice', 'hownet')
    await check('.drop-zone', 'batch')
    await choose(page, /^(Add files|添加文件)$/, { 'a.html': SAVED_PAGE, 'b.html': '' })
    await page.locator('.batch-progress button').click()
    await check('.badge.danger')
    await page.locator('.row-title').first().click()
    await check('.form-card')
  },
)
