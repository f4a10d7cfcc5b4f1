import type { Page } from 'playwright-core'
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest'
import { formlens, tempFolder } from '../support/cli.ts'
import { eventually } from '../support/eventually.ts'
import { accessibilityFaults, downloadedBy, ExtensionBrowser } from '../support/extension.ts'
import { serve } from '../support/loopback.ts'
import { exportedSchema, labelsIn, marksOn } from '../support/popup.ts'
import { LOOPBACK } from '../support/search-runs.ts'
import { button, openWorkbench, workbenchBeside } from '../support/workbench.ts'

// The two numbers of a shelf mark look just like a range.
const catalogue = (
  first = '',
) => `<!doctype html><title>Catalogue</title><form action="/find"><h2>Search the catalogue</h2>${first}
  <p><label>Title <input name="title"></label></p>
  <p><label>Zorblat <input name="by"></label></p>
  <p>Shelf <input type="number" name="room"> – <input type="number" name="rack"></p>
  <button>Search</button></form>`
const ROWS = `<ul>${['Emma', 'Persuasion', 'Sanditon'].map((title) => `<li><a href="/${title}">${title}</a> by Austen, $9`).join('')}</ul>`

let browser: ExtensionBrowser
beforeAll(async () => {
  browser = await ExtensionBrowser.launch()
})
afterEach(async () => {
  await browser.disconnectPopups()
  const page = await browser.open('manifest.json')
  for (const other of browser.context.pages().slice(1, -1)) await other.close()
  await page.evaluate(() => new Promise((resolve) => (indexedDB.deleteDatabase('formlens').onsuccess = resolve)))
  await page.close()
})
afterAll(() => browser?.close())

const shows = (popup: Page, ...labels: string[]) => eventually(() => labelsIn(popup)).toEqual(labels)
const popupOn = async (url: string) => browser.clickToolbar(await browser.open(url))

async function rename(popup: Page, label: string, text: string) {
  await button(popup, `Correct ${label}`).click()
  await popup.getByRole('textbox', { name: /^Label of/ }).fill(text)
  await popup.keyboard.press('Enter')
  await button(popup, `Correct ${text}`).waitFor()
}

test('a split and a new label hold after a restart: in the export, the highlight, searches and commands', async () => {
  const site = await serve({ '/': catalogue(), '/find': catalogue() + ROWS })
  let popup = await popupOn(site.origin)
  await shows(popup, 'Title', 'Zorblat', 'Shelf')
  await button(popup, 'Correct Shelf').click()
  await button(popup, 'Split').click()
  await popup.getByText('Added this site to your library').waitFor()
  await shows(popup, 'Title', 'Zorblat', 'Shelf', 'Shelf (rack)')
  await rename(popup, 'Shelf (rack)', 'Rack')
  await rename(popup, 'Zorblat', 'Author')

  await browser.restart()
  await browser.consentTo(LOOPBACK)
  // Every id and position shifts.
  site.routes['/'] = catalogue('<p><label>ISBN <input name="isbn"></label></p>')
  const page = await browser.open(site.origin)
  popup = await browser.clickToolbar(page)
  await shows(popup, 'ISBN', 'Title', 'Author', 'Shelf', 'Rack')
  expect((await exportedSchema(popup)).forms[0].attributes.slice(2)).toMatchObject([
    { label: 'Author', corrected: ['label'] },
    { label: 'Shelf', corrected: ['split'], operators: ['equals'] },
    { label: 'Rack', corrected: ['split', 'label'], operators: ['equals'] },
  ])
  await button(popup, 'Highlight').click()
  const tags = async () =>
    (await marksOn(page)).flatMap(({ kind, tag, pointed }) => (kind === 'control' && !pointed ? tag : []))
  await eventually(tags).toEqual(['1', '2', '3', '4', '5'])

  await popup.getByRole('tab', { name: 'Unified' }).click()
  await popup.getByLabel('Author', { exact: true }).fill('Austen')
  await popup.getByLabel('Rack', { exact: true }).fill('7')
  await button(popup, 'Fill this page').click()
  await eventually(() => page.locator('[name=rack]').inputValue()).toBe('7')
  expect(await page.locator('[name=by]').inputValue()).toBe('Austen')
  // Saved again, with the new field.
  await button(popup, /^Save/).click()
  await button(popup, 'Saved').waitFor()
  await button(popup, 'Search all').click()
  await eventually(() => site.requests).toContain('GET /find?isbn=&title=&by=Austen&room=&rack=7')

  popup = await popupOn(`${site.origin}/find?title=Emma`)
  await shows(popup, 'Title', 'Author', 'Shelf', 'Rack')

  const workbench = await workbenchBeside(popup)
  const { text } = await downloadedBy(workbench, () => button(workbench, 'Export library').click())
  const cwd = tempFolder({ 'library.json': text })
  const run = async (...args: string[]) => (await formlens(args, { cwd })).stdout
  const values = ['Author=Woolf', 'Shelf=2', 'Rack=9']
  const sent = '/find?isbn=&title=&by=Woolf&room=2&rack=9'
  expect(JSON.parse(await run('unify', 'library.json')).sites[0].schema.attributes).toHaveLength(5)
  expect(JSON.parse(await run('request', 'library.json', ...values)).url).toBe(site.origin + sent)
  expect(await run('export', 'curl', 'library.json', ...values)).toContain(sent)
  await run('search', 'library.json', ...values)
  expect(site.requests).toContain(`GET ${sent}`)
}, 300_000)

test('by keyboard alone: a join, a type and a drop, each taken back, and one that no longer fits', async () => {
  const form = (last: string) =>
    `<form role="search"><p><label>Title <input name="t"></label><p><label>Alpha <input name="a"></label><p>${last}<p><button>Search</button></form>`
  const site = await serve({ '/': form('<label>Omega <input name="o"></label>') })
  const popup = await popupOn(site.origin)
  async function press(name: string, key = 'Enter') {
    const target = popup.getByRole(key === 'Enter' ? 'button' : 'combobox', { name, exact: true }).first()
    await target.waitFor()
    for (let tabs = 0; !(await target.evaluate((it) => it === document.activeElement)); tabs++) {
      expect(tabs).toBeLessThan(40)
      await popup.keyboard.press('Tab')
    }
    await popup.keyboard.press(key)
  }
  const focus = () => popup.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.className)

  await press('Correct Alpha')
  await eventually(focus).toBe('Label of Alpha')
  await popup.keyboard.type('oops')
  await popup.keyboard.press('Escape')
  await press('Join…')
  expect(await accessibilityFaults(popup)).toEqual([])
  await press('Join')
  await shows(popup, 'Title', 'Alpha')
  await eventually(focus).toBe('Label of Alpha')
  await press('Type of Alpha', 'ArrowDown')
  await popup.getByText('2 corrections').waitFor()
  expect((await exportedSchema(popup)).forms[0].attributes[1]).toMatchObject({
    type: 'money',
    operators: ['between', 'at-least', 'at-most'],
    corrected: ['join', 'type'],
  })
  await press('Drop')
  await shows(popup, 'Title')
  await eventually(focus).toBe('editor-news')
  await press('Undo')
  await shows(popup, 'Title', 'Alpha')

  site.routes['/'] = form('<label>Year <input name="y"></label>')
  const later = await popupOn(site.origin)
  await later.getByText('1 correction does not fit this form').waitFor()
  await shows(later, 'Title', 'Alpha', 'Year')
  expect((await exportedSchema(later)).warnings).toEqual([expect.stringContaining('no longer fit')])
  await later.getByText('2 corrections').press('Enter')
  await button(later, 'Take back').first().press('Enter')
  await later.getByText('1 correction', { exact: true }).waitFor()
  await button(later, 'Take back').press('Enter')
  await later.locator('.correction-list').waitFor({ state: 'detached' })
  expect(JSON.stringify(await exportedSchema(later))).not.toMatch(/corrected|no longer fit/)
}, 180_000)

/** What the picker's bar says, read as a screen reader would, since its shadow root is closed. */
async function barOn(page: Page): Promise<string> {
  const session = await page.context().newCDPSession(page)
  const { nodes } = await session.send('Accessibility.getFullAXTree')
  await session.detach()
  const status = nodes.find(({ role }) => role?.value === 'status')
  return nodes.find(({ nodeId }) => nodeId === status?.childIds[0])?.name.value ?? ''
}

async function startPicking(page: Page, correct: string, pick = 'Pick on page') {
  const popup = await browser.clickToolbar(page)
  await button(popup, correct).click()
  await Promise.all([
    popup.waitForEvent('close'),
    button(popup, pick)
      .click()
      .catch(() => {}),
  ])
}

async function clickText(page: Page, selector: string) {
  const { x, y, height } = await page.locator(selector).boundingBox()
  await page.mouse.click(x + 8, y + height / 2)
}

test('a label is picked on the page, which hears nothing of it, and never from what was typed', async () => {
  const site = await serve({
    '/': `${catalogue()}<p id="echo">Looking for quokkas</p><p id="note" contenteditable>My own note</p>
      <div><h3>Recent searches</h3><span id="old">wombats</span></div><div style="height:300px"></div>
      <a id="name" href="/away">Written by:</a>
      <script>heard = []; for (const type of ['pointerdown', 'mousedown', 'click', 'keydown'])
        document.addEventListener(type, () => heard.push(type), true)</script>`,
  })
  const page = await browser.open(site.origin)
  await page.locator('[name=title]').fill('quokka')
  await startPicking(page, 'Correct Zorblat')
  for (const selector of ['#echo', '[name=title]', '#note', '#old']) {
    await clickText(page, '#name')
    expect(await barOn(page)).toBe('Use “Written by” as the label?')
    await clickText(page, selector)
    expect(await barOn(page)).toMatch(selector === '[name=title]' ? /no text there/ : /cannot be a label/)
  }
  await clickText(page, '#name')
  await page.keyboard.press('Escape')
  expect(await page.locator('formlens-picker').count()).toBe(0)

  await startPicking(page, 'Correct Zorblat')
  await clickText(page, '#name')
  await browser.stopServiceWorker()
  await page.bringToFront()
  await page.keyboard.press('Enter')
  await eventually(() => barOn(page)).toMatch(/^The label is now “Written by”. Added this site/)
  expect([page.url(), await page.evaluate('heard')]).toEqual([`${site.origin}/`, []])

  const popup = await browser.clickToolbar(page)
  await button(popup, 'Correct Written by').waitFor()
  await button(popup, 'Highlight').click()
  const { y } = await page.locator('#name').boundingBox()
  const label = async () => (await marksOn(page)).find(({ kind, tag }) => kind === 'label' && tag === '2')?.box.y
  await eventually(async () => Math.abs((await label()) - y)).toBeLessThan(5)
  const workbench = await workbenchBeside(popup)
  expect((await downloadedBy(workbench, () => button(workbench, 'Export library').click())).text).not.toContain(
    'quokka',
  )
}, 180_000)

test('nor is a label picked from a search that only the address holds, or from what another form was given', async () => {
  const site = await serve({
    '/find': `${catalogue()}<h3 id="asked">Nothing about Quokka</h3><h3 id="han">没有找到红楼梦</h3>
      <form><textarea></textarea></form><p id="preview">Preview: dear wombat</p><p id="name">Written by</p>`,
  })
  const page = await browser.open(`${site.origin}/find?title=quokka&by=${encodeURIComponent('红楼梦')}`)
  await page.locator('textarea').fill('dear wombat')
  await startPicking(page, 'Correct Zorblat')
  for (const selector of ['#asked', '#han', '#preview']) {
    await clickText(page, '#name')
    expect(await barOn(page)).toContain('Written by')
    await clickText(page, selector)
    expect(await barOn(page), selector).toContain('cannot be a label')
  }
})

test('in Chinese and dark: a pick by keyboard in a dialog, and a split in the workbench that the popup shows', async () => {
  await browser.restart({ language: 'zh-CN', colorScheme: 'dark' })
  const ticks = ['全职', '兼职', '急招'].map(
    (text) => `<label><input type="checkbox" name="t" value="${text}">${text}</label>`,
  )
  const site = await serve({
    '/': `<html lang="zh"><dialog id="box"><form role="search"><p>工作地点：</p><p><label>其他 <input name="q"></label></p>
      <fieldset><legend>类型</legend>${ticks.join(' ')}</fieldset><button>搜索</button></form></dialog><script>box.showModal()</script>`,
  })
  const page = await browser.open(site.origin)
  await startPicking(page, '更正 其他', '在页面上选取')
  for (let steps = 0; !(await barOn(page)).includes('用“工作地点”'); steps++) {
    expect(steps).toBeLessThan(8)
    await page.keyboard.press('ArrowDown')
  }
  await page.keyboard.press('Enter')
  await eventually(() => barOn(page)).toContain('标签已改为“工作地点”')

  const workbench = await openWorkbench(browser)
  await workbench.locator('.row-title').click()
  await button(workbench, '拆分…').click()
  await workbench.getByRole('checkbox', { name: '急招' }).check()
  expect(await accessibilityFaults(workbench)).toEqual([])
  await button(workbench, '拆出').click()
  await shows(workbench, '工作地点', '类型', '急招')

  const popup = await browser.clickToolbar(page)
  await shows(popup, '工作地点', '类型', '急招')
  await popup.getByText('2 项更正').click()
  await button(popup, '更正 急招').click()
  expect(await accessibilityFaults(popup)).toEqual([])
}, 180_000)
