// What the popup says when it has nothing to show, and what becomes of the user's choices.
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { eventually } from '../support/eventually.ts'
import { expectMarkOn, useHighlight } from '../support/highlight.ts'
import { BOOK_FORM, LOGIN_FORM, labelsIn } from '../support/popup.ts'
import { serveWidgetApps } from '../support/widget-apps.ts'

const { browser, click, serve } = useHighlight()

test.each([
  ['nothing', ''],
  ['a sign-in', LOGIN_FORM],
])('beside %s, a frame that was not read is not said to have no form', async (_, html) => {
  serve('https://widget.test/', BOOK_FORM)
  const { popup } = await click(`${html}<iframe src="https://widget.test/" width="400" height="260"></iframe>`)
  await popup.getByRole('button', { name: 'Allow widget.test' }).waitFor()
  expect(await popup.getByRole('heading', { level: 2 }).allTextContents()).toEqual([
    'The search form may be in a frame',
  ])
})

test('a form that was opened as a search form takes the focus, and stays one while the highlight is on', async () => {
  const { page, popup } = await click(LOGIN_FORM)
  await popup.getByRole('button', { name: 'Open as search form' }).press('Enter')
  await eventually(() => popup.locator('.form-card:focus').count()).toBe(1)
  await popup.getByRole('button', { name: 'Highlight' }).click()
  await expectMarkOn(page.locator('[name=user]'), '1')
  await popup.close()

  // It is no longer the page's first form, nor made of the same elements.
  await page.evaluate((html) => (document.body.innerHTML = html), BOOK_FORM + LOGIN_FORM)
  await expectMarkOn(page.locator('[name=user]'), '1')
  const next = await browser().clickToolbar(page)
  await eventually(() => labelsIn(next)).toEqual(expect.arrayContaining(['Title', 'Username']))
  await next.getByRole('button', { name: 'Read the page again' }).click()
  await next.getByRole('button', { name: 'Highlight', pressed: true }).click()
  await eventually(() => page.locator('formlens-highlight').count()).toBe(0)
  expect(await labelsIn(next)).toContain('Username')
  await next.close()

  const last = await browser().clickToolbar(page)
  await eventually(() => labelsIn(last)).toEqual(['Title', 'Author', 'Format'])
})

test('a match mode is shown whole, and no field that has the focus is under the search bar', async () => {
  const row = (name: string) => `<p><label>${name} <input name="${name}"></label> <select name="${name}_mode">
    <option>contains<option>starts with<option>all words<option>exact phrase</select></p>`
  const { popup } = await click(
    `<form>${['Title', 'Author', 'Publisher'].map(row).join('')}<button>Search</button></form>`,
  )
  await popup.getByRole('tab', { name: 'Unified' }).click()
  const mode = popup.getByRole('combobox', { name: 'Match: Title' })
  const wholeWidth = await mode.evaluate((select) => {
    const copy = select.cloneNode(true) as HTMLElement
    copy.style.cssText = 'position: absolute; max-width: none'
    select.after(copy)
    const { width } = copy.getBoundingClientRect()
    copy.remove()
    return width
  })
  expect((await mode.boundingBox()).width).toBeCloseTo(wholeWidth)

  for (const field of await popup.locator('.unified-form :is(input, select)').all()) {
    await field.focus()
    const [{ y, height }, bar] = [await field.boundingBox(), await popup.locator('.search-bar').boundingBox()]
    expect(y + height).toBeLessThanOrEqual(bar.y)
  }
})

describe('a closed select', () => {
  let apps: Awaited<ReturnType<typeof serveWidgetApps>>
  beforeAll(async () => {
    apps = await serveWidgetApps()
  })
  afterAll(() => apps?.close())

  test.each([
    ['antd-hotels', 'Room type', 'Double', 'Destination', 'Athens'],
    ['mui-hotels', 'Guests', '4', 'Destination', 'Paris'],
    ['element-flights', 'Cabin', 'Business', 'From', 'Paris'],
  ])(
    'of %s gives its choices on request, also one that can be typed into',
    async (name, plain, choice, typed, city) => {
      const page = await browser().context.newPage()
      await apps.show(page, name)
      const state = () => page.evaluate('[state(), document.querySelector("form").innerText]')
      const before = await state()
      const popup = await browser().clickToolbar(page)
      const attribute = (label: string) => popup.locator('.attribute', { has: popup.getByText(label, { exact: true }) })
      await attribute(typed).getByText('suggests as you type').waitFor()
      await popup.getByRole('button', { name: 'Look inside' }).click()
      await attribute(plain).getByText(choice, { exact: true }).waitFor()
      await attribute(typed).getByText(city, { exact: true }).waitFor()
      // Typing may bring others.
      await attribute(typed).getByText('may have more choices').waitFor()
      expect(await state()).toEqual(before)
      expect(await page.locator('[aria-expanded=true]').count()).toBe(0)
    },
  )
})
