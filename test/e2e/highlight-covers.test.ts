// What the page paints over a field is also over its mark, and a badge hides nothing.
import { readFileSync } from 'node:fs'
import type { Locator } from 'playwright-core'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { eventually } from '../support/eventually.ts'
import { expectMarkOn, tagsOn, useHighlight } from '../support/highlight.ts'
import { BOOK_FORM, marksOn, paintsIn } from '../support/popup.ts'
import { serveWidgetApps } from '../support/widget-apps.ts'

const { browser, click, highlight, highlightOn } = useHighlight()

const library = (path: string) => readFileSync(new URL(`../../node_modules/${path}`, import.meta.url), 'utf8')

/** Clear of its rounded corners and its border. */
async function inside(cover: Locator, inset = 6) {
  const { x, y, width, height } = await cover.boundingBox()
  return { x: x + inset, y: y + inset, width: width - 2 * inset, height: height - 2 * inset }
}

const isPainted = async (cover: Locator, inset?: number) => paintsIn(cover.page(), await inside(cover, inset))

const HEADERS = {
  'a fixed header': ['position: fixed; z-index: 100', ''],
  'a sticky header without a z-index': ['position: sticky', ''],
  'a header in the same stacking context': ['position: sticky; z-index: 100', 'isolation: isolate'],
  'a header in a scrolling pane': ['position: sticky; z-index: 1', 'height: 500px; overflow: auto'],
}

const underHeader = ([header, app]: string[]) => `<body style="margin: 0"><div id="app" style="${app}">
  <header style="top: 0; width: 100%; height: 90px; background: #123; ${header}"></header>
  <main style="padding: 700px 40px 2000px">${BOOK_FORM}</main></div>`

const scrollToTop = (control: Locator, gap: number) =>
  control.evaluate((element: HTMLElement, gap) => {
    element.style.scrollMarginTop = `${gap}px`
    element.scrollIntoView()
  }, gap)

describe.each(Object.entries(HEADERS))('%s', (_, styles) => {
  test('hides the marks that scroll under it, and only that part', async () => {
    const { page, popup } = await click(underHeader(styles))
    const author = page.locator('[name=author]')
    await scrollToTop(author, 300)
    await popup.getByRole('button', { name: 'Highlight' }).click()
    await expectMarkOn(author, '2')
    await scrollToTop(author, 80)
    await expectMarkOn(author, '2')
    await eventually(() => isPainted(page.locator('header'), 0)).toBe(false)
    expect(await paintsIn(page, { ...(await author.boundingBox()), y: 91, height: 16 })).toBe(true)
  })

  test('does not keep a field that is pointed at', async () => {
    const { page, popup } = await click(underHeader(styles))
    const author = page.locator('[name=author]')
    await scrollToTop(author, 30)
    await popup.getByText('Author', { exact: true }).hover()
    await eventually(async () => (await author.boundingBox()).y).toBeGreaterThan(90)
    // One that is clear is left where it is.
    const { y } = await author.boundingBox()
    await popup.getByText('Format', { exact: true }).hover()
    await expectMarkOn(page.locator('select'), '3')
    expect((await author.boundingBox()).y).toBe(y)
  })
})

test('a box in a fixed header keeps its mark', async () => {
  const { page } = await highlight(`<body style="height: 3000px">
    <header style="position: fixed; top: 0; z-index: 2147483647; background: white">${BOOK_FORM}</header>`)
  await page.evaluate(() => scrollTo(0, 500))
  await expectMarkOn(page.locator('[name=author]'), '2')
  expect(await isPainted(page.locator('[name=author]'), -4)).toBe(true)
})

test('a clear layer, and a button inside a box, cover nothing', async () => {
  const { page } = await highlight(`<form><label>Keywords <span style="position: relative"><input name="q">
    <button style="position: absolute; inset: 0 0 0 auto">Search</button></span></label></form>
    <div style="position: fixed; inset: 0; z-index: 500"></div>`)
  const { x, y, width, height } = await page.locator('input').boundingBox()
  expect(await paintsIn(page, { x, y: y + height, width: 20, height: 4 })).toBe(true)
  expect(await paintsIn(page, { x: x + width - 20, y: y + height, width: 20, height: 4 })).toBe(true)
})

const LONG_FORM = `<form class="container">${['Title', 'Author', 'Publisher', 'Subject', 'Series', 'ISBN']
  .map((label) => `<label class="d-block my-2">${label} <input class="form-control" name="${label}"></label>`)
  .join('')}<button>Search</button></form>`

test.each(['', 'isolation: isolate'])('a Bootstrap dialog is clean, in a page with the style "%s"', async (style) => {
  const { page } = await highlight(`<style>${library('bootstrap/dist/css/bootstrap.min.css')}</style>
    <body style="${style}">${LONG_FORM}<div class="modal fade"><div class="modal-dialog"><div class="modal-content">
    <div class="modal-body" style="height: 260px">Terms of use</div></div></div></div>
    <script>${library('bootstrap/dist/js/bootstrap.bundle.min.js')}</script>`)
  const content = page.locator('.modal-content')
  await page.evaluate(`new Promise((shown) => {
    addEventListener('shown.bs.modal', () => shown()); (window.modal = new bootstrap.Modal('.modal')).show() })`)
  await eventually(() => isPainted(content)).toBe(false)
  const place = await inside(content)
  await page.evaluate('modal.hide()')
  await content.waitFor({ state: 'hidden' })
  await eventually(() => paintsIn(page, place)).toBe(true)
})

test('a modal dialog is clean, and one that holds the form has its marks each time it opens', async () => {
  const { page } = await highlight(`<dialog id="search">${BOOK_FORM}</dialog><script>search.showModal()</script>
    <dialog id="terms" style="width: 150px; height: 150px"></dialog>`)
  await page.evaluate('terms.showModal()')
  await eventually(() => isPainted(page.locator('#terms'))).toBe(false)
  await page.evaluate('terms.close(), search.close()')
  await eventually(() => marksOn(page)).toEqual([])
  await page.evaluate('search.showModal()')
  await eventually(() => isPainted(page.locator('#search'))).toBe(true)
})

test('a header covers a form in a frame, and a menu in a shadow root covers one outside', async () => {
  const { page } = await highlight(`<body style="margin: 0; height: 3000px"><div style="isolation: isolate">
    <header style="position: sticky; top: 0; height: 90px; background: #123"></header>
    <iframe width="500" height="400" srcdoc='${BOOK_FORM}'></iframe><x-menu><template shadowrootmode="open">
    <div style="position: absolute; left: 100px; top: 190px; width: 200px; height: 99px; background: tan"></div>
    </template></x-menu></div>`)
  await page.evaluate(() => scrollTo(0, 80))
  await eventually(() => isPainted(page.locator('header'), 0)).toBe(false)
  await eventually(() => isPainted(page.locator('x-menu div'), 0)).toBe(false)
  expect(await isPainted(page.locator('iframe'))).toBe(true)
})

describe('with real libraries', () => {
  let apps: Awaited<ReturnType<typeof serveWidgetApps>>
  beforeAll(async () => {
    apps = await serveWidgetApps()
  })
  afterAll(() => apps?.close())

  async function open(name: string) {
    const page = await browser().context.newPage()
    await apps.show(page, name)
    await highlightOn(page)
    return page
  }

  test.each([
    ['antd-hotels', '#in', '.ant-picker-panel-container'],
    ['antd-hotels', '#city', '.ant-select-dropdown'],
    ['element-flights', '.el-date-editor', '.el-picker-panel'],
    ['mui-hotels', '.MuiAutocomplete-root input', '.MuiAutocomplete-paper'],
    ['flatpickr', '#in + input', '.flatpickr-calendar.open'],
  ])('%s: what %s opens is clean', async (name, opener, popup) => {
    const page = await open(name)
    // The calendars stand in a row. In a column, each opens over the next.
    if (name === 'flatpickr') await page.addStyleTag({ content: 'form { display: block }' })
    const tags = await tagsOn(page)
    await page.locator(opener).click()
    await page.locator(popup).hover()
    await eventually(() => isPainted(page.locator(popup))).toBe(false)
    const place = await inside(page.locator(popup))
    await page.mouse.click(1000, 3)
    await eventually(() => tagsOn(page)).toEqual(tags)
    await eventually(() => paintsIn(page, place)).toBe(true)
  })

  test('a styled tick is marked by its face', async () => {
    const bootstrap = await open('bootstrap')
    await expectMarkOn(bootstrap.getByText('Automatic'), '6')
    const element = await open('element-plus')
    await expectMarkOn(element.locator('.el-switch'), '10')
  })

  test.each(['bootstrap', 'mui', 'antd', 'element-plus'])(
    '%s: each attribute has a badge, and none is on a small control',
    async (name) => {
      const page = await open(name)
      const marks = await marksOn(page)
      const badges = marks.flatMap(({ badge }) => badge ?? [])
      expect(new Set(marks.flatMap(({ badge, tag }) => (badge ? tag : [])))).toEqual(new Set(await tagsOn(page)))
      const small = marks.filter(({ kind, box }) => kind === 'control' && box.width < 80)
      expect(small).not.toEqual([])
      expect(small.filter(({ box }) => badges.some((badge) => overlap(badge, box, 3.5)))).toEqual([])
    },
  )
})

const overlap = (a, b, inset = 0.5) =>
  a.x < b.x + b.width - inset &&
  b.x + inset < a.x + a.width &&
  a.y < b.y + b.height - inset &&
  b.y + inset < a.y + a.height

test('badges keep off ticks, short boxes and buttons that stand close', async () => {
  const ticks = (name: string, texts: string[], gap: string) =>
    texts.map((text) => `<label><input type="checkbox" name="${name}" value="${text}">${text}</label>`).join(gap)
  const { page } = await highlight(`<form style="margin: 30px; font: 13px sans-serif">
    <div>Size: ${ticks('size', ['S', 'M', 'L', 'XL'], '')}</div><div>Colour:</div>${ticks('colour', ['Red', 'Green', 'Blue'], '<br>')}<br>
    <label>Year <input name="year" size="2"></label><button>Search</button></form>`)
  const badged = (await marksOn(page)).filter(({ badge }) => badge)
  expect(new Set(badged.map(({ tag }) => tag))).toEqual(new Set(await tagsOn(page)))
  for (const control of await page.locator('input, button').all()) {
    const box = await control.boundingBox()
    expect(badged.filter(({ badge }) => overlap(badge, box, 1))).toEqual([])
  }
})
