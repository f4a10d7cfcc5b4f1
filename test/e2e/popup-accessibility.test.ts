import type { Page } from 'playwright-core'
import { describe, expect, test } from 'vitest'
import { accessibilityFaults } from '../support/extension.ts'
import { BOOK_FORM, LOGIN_FORM, useExtension } from '../support/popup.ts'

const RICH_FORM = BOOK_FORM.replace(
  '<button>',
  `<p>Price from $ <input name="min" type="number" min="0"> to <input name="max" type="number"></p>
  <p><label>Subject <select name="subject">${['Art', 'Law', 'Maths', 'Music', 'Poetry', 'Sport', 'Travel'].map((subject) => `<option>${subject}`).join('')}</select></label></p>
  <p><label><input type="checkbox" name="signed" checked> Signed copies</label></p>
  <p><label>Sort by <select name="sort"><option>Relevance<option>Price</select></label></p><button>`,
)
const UNDRAWN_FORM = '<form hidden><input name="q"></form>'
const FRAMES =
  '<iframe src="https://adverts.test/"></iframe><iframe src="https://widget.test/"></iframe><iframe sandbox srcdoc="<input>"></iframe>'

describe.each([
  { language: 'en', colorScheme: 'light', firstTab: 'Schema' },
  { language: 'en', colorScheme: 'dark', firstTab: 'Schema' },
  { language: 'zh-CN', colorScheme: 'light', firstTab: '模式' },
  { language: 'zh-CN', colorScheme: 'dark', firstTab: '模式' },
] as const)('in $language, $colorScheme', ({ language, colorScheme, firstTab }) => {
  const { browser, serve, click } = useExtension({ language, colorScheme })

  async function expectSound(popup: Page, selector: string) {
    await popup.locator(selector).first().waitFor()
    expect(await accessibilityFaults(popup), selector).toEqual([])
    const overflows = () =>
      [...document.querySelectorAll('body, .tab-panel, .action-bar')].some((box) => box.scrollWidth > box.clientWidth)
    expect(await popup.evaluate(overflows), selector).toBe(false)
  }

  test('axe-core finds no fault in any view of a page with forms', async () => {
    serve('https://widget.test/', BOOK_FORM)
    const { popup } = await click(`${RICH_FORM}<hr>${BOOK_FORM}<hr>${LOGIN_FORM}${UNDRAWN_FORM}${FRAMES}`)
    const tabs = popup.getByRole('tab')
    expect(await tabs.first().textContent()).toBe(firstTab)
    expect(await popup.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe(
      colorScheme === 'dark' ? 'rgb(20, 22, 28)' : 'rgb(245, 246, 249)',
    )

    await popup.locator('summary').nth(1).click()
    await popup.locator('summary').first().click()
    expect(await popup.locator('.notice.warning').textContent()).toMatch(language === 'en' ? /not drawn/ : /1 个未显示/)
    await popup.locator('[aria-pressed]').click()
    await expectSound(popup, '.notice button')

    await popup.locator('[popovertarget]').first().click()
    await expectSound(popup, '.export-menu li')
    await popup.keyboard.press('Escape')

    await tabs.nth(1).click()
    await popup.locator('.unified-field:has(.page-mapping)').getByRole('textbox').first().fill('Emma')
    await popup.locator('.fill-page button').click()
    await expectSound(popup, '.fill-page .notice')

    await tabs.nth(2).click()
    await expectSound(popup, '.control-table')
  })

  test('nor where there is nothing to show', async () => {
    await expectSound((await click(LOGIN_FORM)).popup, '.empty-state')
    await expectSound((await click('<p>Only prose.')).popup, '.empty-state')
    await expectSound(await browser().clickToolbar(await browser().open('chrome://version/')), '.empty-state')
  })
})
