import type { Page } from 'playwright-core'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { extract } from '../../dist/cli/index.js'
import { useBrowser } from '../support/browser.ts'
import { records } from '../support/cli.ts'
import { eventually } from '../support/eventually.ts'
import { serve } from '../support/loopback.ts'
import { outlineAll } from '../support/outline.ts'
import { exportedSchema, labelsIn, useExtension } from '../support/popup.ts'
import { serveWidgetApps } from '../support/widget-apps.ts'

const chromium = useBrowser()

/** Its options and its last field are made only when they are shown. */
const LAZY_FORM = `<form action="/s" id="f"><p><label>Keywords <input name="q"></label></p>
  <p><label for="b">Binding</label> <button type="button" id="b" aria-haspopup="listbox" aria-expanded="false">Any</button></p>
  <details><summary>Further fields</summary><p><label>Publisher <input name="publisher"></label></p></details>
  <p><button>Search</button></p></form>
  <script>b.onclick = () => {
    b.ariaExpanded = b.ariaExpanded === 'false'
    if (b.ariaExpanded === 'false') return list.remove()
    document.body.insertAdjacentHTML('beforeend', '<ul id="list" style="position:absolute;top:60px"><li>Cloth<li>Leather</ul>')
  }</script>`
const LAZY_OUTLINE = [
  'Keywords: text [q]',
  'Binding: enum [<combobox>] = Cloth, Leather',
  'Publisher: text [publisher]',
]

const inside = (page: Page) => extract(page, { lookInside: true, timeout: 100 })

describe('with UI libraries', () => {
  let apps: Awaited<ReturnType<typeof serveWidgetApps>>
  beforeAll(async () => {
    apps = await serveWidgetApps()
  })
  afterAll(() => apps?.close())

  const offered = ({ forms }) =>
    Object.fromEntries(
      forms.flatMap(({ attributes }) =>
        attributes.map(({ label, values, incomplete }) => [label, incomplete ? '…' : values]),
      ),
    )

  test.each([
    ['mui', { 'Property type': ['House', 'Flat', 'Bungalow'], City: '…' }],
    ['antd', { Cabin: ['Economy', 'Business', 'First'], 'Meal preference': ['Vegan', 'Kosher'], Destination: '…' }],
    ['element-plus', { 分类: ['文学', '历史', '科学'], 作者: '…' }],
    [
      'folded',
      {
        Port: Array.from({ length: 60 }, (_, at) => `Pier ${at + 1}`),
        Amenities: ['Cabin', 'Restaurant', 'Kennel'],
        'Vehicle length': undefined,
        Deck: ['Upper', 'Lower'],
      },
    ],
  ])('reads the lists and panels of %s, and no suggestions, and closes them', async (name, expected) => {
    const page = await chromium.newPage()
    await apps.show(page, name)
    const drawn = () => page.locator('body').innerText()
    const before = await drawn()
    const schema = await inside(page)
    expect(offered(schema)).toMatchObject(expected)
    expect(schema.warnings).toEqual([])
    await eventually(drawn).toBe(before)
    expect(await page.locator('[aria-expanded=true],[data-changed]').count()).toBe(0)
  })

  test('waits for a list that opens slowly, as on a busy machine', async () => {
    const page = await chromium.newPage()
    await page.addInitScript(() => {
      window.requestAnimationFrame = (draw) => window.setTimeout(() => draw(performance.now()), 350)
      window.cancelAnimationFrame = window.clearTimeout
    })
    await apps.show(page, 'antd')
    expect(offered(await inside(page))).toMatchObject({ Cabin: ['Economy', 'Business', 'First'] })
  })
})

test('the focus, the scrolling and the open section of an accordion are put back', async () => {
  const section = (name: string, open = '') =>
    `<details name="one" ${open}><summary>${name}</summary><label>${name} number <input name="${name}"></label></details>`
  const page = await chromium.open(
    `<!doctype html><div style="height:900px"></div>${LAZY_FORM.replace('<details>', `${section('Shelf', 'open')}${section('Volume')}<details>`)}
    <div style="height:2000px"></div><script>b.addEventListener('click', () => { b.focus(); scrollTo(0, 0) })</script>`,
  )
  await page.locator('[name=q]').fill('wombat')
  await page.evaluate(() => scrollTo(0, 700))
  const state = () =>
    page.evaluate(() => [
      scrollY,
      document.activeElement.outerHTML,
      [...document.querySelectorAll('details')].map((it) => `${it.name} ${it.open}`),
    ])
  const before = await state()
  const schema = await inside(page)
  expect(outlineAll(schema)).toEqual(
    expect.arrayContaining(['Shelf number: text [Shelf]', 'Volume number: text [Volume]']),
  )
  expect(JSON.stringify(schema)).not.toContain('wombat')
  expect(await state()).toEqual(before)
})

test('only disclosures of the search are pressed', async () => {
  const page = await chromium.open(`<!doctype html><header><button aria-expanded="false">Notifications</button></header>
    <form action="/s"><p><label>Keywords <input name="q" role="combobox" aria-expanded="false"></label></p>
    <button type="button" id="wanted" aria-expanded="false">Dates</button>
    <a href="/all" aria-expanded="false">Regions</a> <a href="/more">More filters</a>
    <button type="button" aria-expanded="false">Save this search</button>
    <button type="button" aria-expanded="false" disabled>Sizes</button> <button>More options</button>
    <button type="button">In stock</button> <button type="submit" aria-expanded="false">Search</button></form>
    <script>pressed = new Set(); addEventListener('pointerdown', ({ target }) => pressed.add(target.id || target.outerHTML))</script>`)
  await inside(page)
  expect(await page.evaluate('[...pressed]')).toEqual(['wanted'])
})

test.each(['f.submit()', 'f.requestSubmit()', "location = '/away'", "history.pushState(0, '', '/away')"])(
  'the page stays though an opener calls %s, and is let go afterwards',
  async (call) => {
    const site = await serve({
      '/': `${LAZY_FORM}<script>b.addEventListener('click', () => { ${call} })</script>`,
      '/s': 'Results',
    })
    const page = await chromium.newPage()
    await page.goto(site.origin)
    expect(outlineAll(await inside(page))).toEqual(LAZY_OUTLINE)
    expect(page.url()).toBe(`${site.origin}/`)
    expect(site.requests.filter((request) => /away|\/s\b/.test(request))).toEqual([])
    await page.evaluate('f.requestSubmit()')
    await eventually(() => site.requests).toContain('GET /s?q=&publisher=')
  },
)

test('a list that will not close is reported', async () => {
  const page = await chromium.open(
    `${LAZY_FORM}<script>b.addEventListener('click', () => { b.onclick = null })</script>`,
  )
  expect((await inside(page)).warnings).toEqual(['A panel or list that was opened would not close again.'])
})

test('the command looks inside only when asked', async () => {
  const { origin } = await serve({ '/': LAZY_FORM })
  const read = async (...options: string[]) => outlineAll((await records('extract', [...options, origin])).pages[0])
  expect(await read()).toEqual(['Keywords: text [q]', 'Binding: enum [<combobox>] …'])
  expect(await read('--look-inside')).toEqual(LAZY_OUTLINE)
})

describe('in the popup', () => {
  const { click } = useExtension()

  test('Look inside adds what was folded, and reading again drops it', async () => {
    const { page, popup } = await click(LAZY_FORM)
    await eventually(() => labelsIn(popup)).toEqual(['Keywords', 'Binding'])
    const before = await page.content()
    await popup.getByRole('button', { name: 'Look inside' }).click()
    await popup.getByText('Looked inside 2 panels and lists.').waitFor()
    expect(outlineAll(await exportedSchema(popup))).toEqual(LAZY_OUTLINE)
    expect(await page.content()).toBe(before)

    await popup.getByRole('button', { name: 'Read the page again' }).click()
    await eventually(() => labelsIn(popup)).toEqual(['Keywords', 'Binding'])
  })
})
