import { expect, test } from 'vitest'
import { eventually } from '../support/eventually.ts'
import { controlMark, expectMarkOn, useHighlight } from '../support/highlight.ts'
import { BOOK_FORM, marksOn } from '../support/popup.ts'

const { browser, click, highlight } = useHighlight()

test('a label and its control share a colour and a number, under a strict content security policy', async () => {
  const { page } = await highlight(BOOK_FORM, {
    'content-security-policy': "default-src 'none'; require-trusted-types-for 'script'",
  })
  const marks = await marksOn(page)
  const ofKind = (kind) => marks.filter((mark) => mark.kind === kind).map(({ tag, colour }) => ({ tag, colour }))
  expect(ofKind('control').map(({ tag }) => tag)).toEqual(['1', '2', '3'])
  expect(new Set(ofKind('control').map(({ colour }) => colour)).size).toBe(3)
  expect(ofKind('label')).toEqual(ofKind('control'))
  await expectMarkOn(page.locator('[name=author]'), '2')
})

test('it moves nothing and takes no clicks', async () => {
  const { page, popup } = await click(
    `<style>:root > * { margin: 0 } ::backdrop { background: red }</style><div style="text-align: right">${BOOK_FORM}</div>`,
  )
  const measure = () =>
    page.evaluate(() => {
      const { scrollWidth, scrollHeight } = document.documentElement
      const { x, y } = document.querySelector('input').getBoundingClientRect()
      return [scrollWidth, scrollHeight, x, y, document.elementFromPoint(x + 5, y + 5).localName]
    })
  const before = await measure()
  await popup.getByRole('button', { name: 'Highlight' }).click()
  await expectMarkOn(page.locator('[name=title]'), '1')
  expect(await measure()).toEqual(before)
})

test('it follows scrolling, resizing, zoom and content that pushes the form down', async () => {
  const { page } = await highlight(`<body style="height: 3000px"><div id="advert"></div>
    <div id="pane" style="height: 150px; width: 50%; margin: auto; overflow: auto"><div style="height: 600px">${BOOK_FORM}</div></div>`)
  for (const change of [
    () => page.evaluate(() => document.querySelector('#advert').setAttribute('style', 'height: 300px')),
    () => page.evaluate(() => scrollTo(0, 120)),
    () => page.evaluate(() => document.querySelector('#pane').scrollTo(0, 30)),
    () => page.setViewportSize({ width: 900, height: 700 }),
    () => page.evaluate(() => document.documentElement.setAttribute('style', 'zoom: 1.5')),
  ]) {
    await change()
    await expectMarkOn(page.locator('[name=author]'), '2')
  }
  await page.evaluate(() => document.querySelector('#pane').scrollTo(0, 400))
  await eventually(() => controlMark(page, '2')).toBeUndefined()
})

test('it is drawn over a modal dialog', async () => {
  const { page, popup } = await click(
    `<dialog>${BOOK_FORM}</dialog><script>document.querySelector('dialog').showModal()</script>`,
  )
  const shot = async () => page.screenshot({ clip: await page.locator('select').locator('..').boundingBox() })
  const before = await shot()
  await popup.getByRole('button', { name: 'Highlight' }).click()
  await eventually(async () => before.equals(await shot())).toBe(false)
})

test('it reaches into a frame of the same site, and a form whose fields hide its properties', async () => {
  const traps = [
    'parentElement',
    'nodeType',
    'getBoundingClientRect',
    'ownerDocument',
    'getRootNode',
    'assignedSlot',
    'offsetParent',
  ]
  const form = BOOK_FORM.replace(
    '<h2>',
    `${traps.map((name) => `<input type="hidden" name="${name}">`).join('')}ISBN <input name="isbn"><h2>`,
  )
  const { page } = await highlight(
    `<iframe style="margin: 70px; border: 9px solid; padding: 6px" width="500" height="400" srcdoc='${form}'></iframe>`,
  )
  await expectMarkOn(page.frameLocator('iframe').locator('[name=title]'), '2')
})

test('pointing at an attribute brings it into sight, until the popup closes', async () => {
  const { page, popup } = await click(`<div style="height: 2500px"></div>${BOOK_FORM}`)
  await popup.getByText('Author', { exact: true }).hover()
  await eventually(async () => (await marksOn(page)).map(({ tag, pointed }) => pointed && tag)).toEqual(['2', '2'])
  expect((await page.locator('[name=author]').boundingBox()).y).toBeLessThan(await page.evaluate(() => innerHeight))
  await popup.close()
  await eventually(() => page.locator('formlens-highlight').count()).toBe(0)
})

test('it stays when the popup closes, and the next popup turns it off', async () => {
  const { page, popup } = await highlight(BOOK_FORM)
  await popup.close()
  await expectMarkOn(page.locator('[name=title]'), '1')
  const next = await browser().clickToolbar(page)
  await next.getByRole('button', { name: 'Highlight', pressed: true }).click()
  await eventually(() => page.locator('formlens-highlight').count()).toBe(0)
})

test.each(['page', 'popup'])('Esc in the %s clears it', async (where) => {
  const views = await highlight(BOOK_FORM)
  await views[where].keyboard.press('Escape')
  await eventually(() => views.page.locator('formlens-highlight').count()).toBe(0)
  await views.popup.getByRole('button', { name: 'Highlight', pressed: false }).waitFor()
})
