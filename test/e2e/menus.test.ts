import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { ORIGIN, useBrowser } from '../support/browser.ts'
import { outlineAll } from '../support/outline.ts'

const chromium = useBrowser()

const library = (path: string) => readFileSync(`node_modules/${path}`, 'utf8')
const BOOTSTRAP = `<style>${library('bootstrap/dist/css/bootstrap.min.css')}</style>`
const STYLE = `<style>body{margin:20px}.row{display:flex;gap:16px;align-items:center;margin:16px 0}.hand{cursor:pointer}
  .shut{display:none;position:absolute}.edge{border:1px solid;padding:6px 12px}</style>`

const links = (name: string, texts: string[], more = '') =>
  texts.map((text, at) => `<li><a class="dropdown-item" href="?${more}${name}=${at}">${text}</a></li>`).join('')
const pages = (texts: string[]) => texts.map((text, at) => `<li><a href="/p${at}/">${text}</a></li>`).join('')
const dropdown = (face: string, items: string) =>
  `<div class="dropdown"><button class="btn dropdown-toggle" type="button" data-bs-toggle="dropdown">${face}</button><ul class="dropdown-menu">${items}</ul></div>`
const plain = (face: string, items: string) =>
  `<div class="hand"><span>${face}</span><ul class="shut">${items}</ul></div>`

const HEADER = `<header><nav class="d-flex">${dropdown('Products', pages(['Lamps', 'Rugs', 'Sofas']))}
  ${dropdown('English', links('lang', ['English', 'Deutsch', 'Français']))}
  ${dropdown('ngozi', pages(['Profile', 'Settings', 'Sign out']))}</nav></header>`
const RESULTS = Array.from(
  { length: 5 },
  (_, at) =>
    `<div style="height:80px"><a href="/i/${at}">Item ${at}</a>${dropdown('More', pages(['Edit', 'Delete']))}</div>`,
).join('')
const listing = (toolbar: string) =>
  `<!doctype html><meta charset="utf-8">${BOOTSTRAP}${STYLE}${HEADER}<h1 style="margin:50px 0">Catalogue</h1><div class="d-flex gap-3 align-items-center">${toolbar}</div><div>${RESULTS}</div>`

const SORTS = ['Best match', 'Newest', 'Price: low to high']

test.each([
  [
    "Bootstrap's drop-downs",
    dropdown('Milestone', links('milestone', ['All milestones', 'Spring', 'Autumn'])) +
      dropdown('Sort', links('sort', SORTS)),
    ['Milestone: enum [milestone] = Spring, Autumn', `Sort: enum [sort] = ${SORTS.join(', ')}`],
  ],
  [
    'a <details> menu',
    `<details><summary>Sort by: Best match ▾</summary><ul style="position:absolute">${links('order', SORTS)}</ul></details>`,
    [`Sort by: enum [order] = ${SORTS.join(', ')}`],
  ],
  [
    'a list between its hidden notices',
    `<span>Colour:</span><div class="hand"><span>Teal</span><div class="shut"><ul class="x-not-found"><li>Nothing matches</ul><ul>${links('c', ['Any', 'Teal', 'Red'])}</ul><p class="x-loading">Wait</p></div></div>`,
    ['Colour: enum [c] = Teal, Red'],
  ],
  [
    'a menu of page sizes',
    dropdown('Showing', ['12', '24', '48'].map((size) => `<li><a href="#">${size}</a></li>`).join('')) +
      dropdown('Sort', links('sort', SORTS)),
    ['Showing: enum [<combobox>] = 12, 24, 48', `Sort: enum [sort] = ${SORTS.join(', ')}`],
  ],
  [
    'a menu after its caption',
    `<span>Colour:</span>${plain('Teal', links('c', ['Any', 'Teal', 'Red']))}`,
    ['Colour: enum [c] = Teal, Red'],
  ],
  [
    'a row of Chinese menus',
    plain('朝向', links('cx', ['不限', '朝东', '朝南'])) + plain('供暖', links('gn', ['不限', '集中', '自采暖'])),
    ['朝向: enum [cx] = 朝东, 朝南', '供暖: enum [gn] = 集中, 自采暖'],
  ],
  [
    'a combobox of links',
    `<div role="combobox" aria-expanded="false" class="hand">Assignee<div role="listbox" class="shut">${['Anybody', 'ada', 'bo'].map((text, at) => `<a role="option" href="?assignee=${at}">${text}</a>`).join('')}</div></div>`,
    ['Assignee: enum [assignee] = Anybody, ada, bo'],
  ],
  ['nothing', '', []],
])("reads %s, and none of the site's own menus", async (_, toolbar, expected) => {
  const schema = await chromium.extract(listing(toolbar))
  expect(outlineAll(schema)).toEqual(expected)
  expect(JSON.stringify(schema)).not.toContain('ngozi')
})

test("a menu's links lose the last search's words, and its choice is no default", async () => {
  const html = listing(dropdown('Sort by: Newest', links('sort', SORTS, 'q=wombat&')))
  const schema = await chromium.extract(html, {}, { url: `${ORIGIN}/find?q=wombat&sort=1` })
  const [{ controls, attributes }] = schema.forms
  expect(controls[0]).toMatchObject({ type: 'combobox', index: null, name: 'sort' })
  expect(controls[0].options).toEqual(
    SORTS.map((text, at) => ({ text, value: `${at}`, url: `${ORIGIN}/find?sort=${at}` })),
  )
  expect(attributes[0].role).toBe('sort')
  expect(JSON.stringify(schema)).not.toContain('wombat')
})

const booking = (fields: string, box = 'Destination', button = 'Search') =>
  `<!doctype html><meta charset="utf-8">${STYLE}<h1 style="margin:80px 0">Skyhop</h1><div class="row"><label>${box} <input></label>${fields}<button>${button}</button></div>`
const picker = (caption: string, value: string) =>
  `<div class="hand edge picker"><div>${caption}</div><div>${value}</div></div>`

test.each([
  [
    'Travellers',
    booking(
      '<button aria-haspopup="dialog" aria-expanded="false"><small>Travellers</small><span>7 Adults</span></button>',
    ),
    ['Travellers: enum [<combobox>] …'],
  ],
  [
    '入住 and 离店',
    booking(picker('入住', '7月17日') + picker('离店', '7月19日'), '目的地', '搜索'),
    ['入住: date [<combobox>] …', '离店: date [<combobox>] …'],
  ],
  [
    'a select of plain elements',
    booking(
      '<span>Cabin class</span><div class="n-select hand edge"><div tabindex="0">Zanzibar</div><i class="n-arrow"></i></div>',
    ),
    ['Cabin class: enum [<combobox>] …'],
  ],
  [
    'a slider',
    booking(
      '<div style="margin-left:80px"><h4>Price: $70 - $170</h4><div class="ui-slider" style="width:200px;height:8px"><span></span></div></div>',
    ),
    ['Price: money [<slider>]'],
  ],
  [
    'a menu that sets a hidden field',
    booking(
      '<span>Room</span><div class="hand edge"><input type="hidden" name="room" value="z"><div>Zanzibar</div><div class="shut"><div data-value="s">Single</div><div data-value="d">Double</div></div></div>',
    ),
    ['Room: enum [<combobox> room/carrier] = Single, Double'],
  ],
])('reads the picker for %s, without its value', async (_, html, expected) => {
  const schema = await chromium.extract(html)
  expect(schema.forms).toHaveLength(1)
  expect(outlineAll(schema).slice(1)).toEqual(expected)
  expect(JSON.stringify(schema)).not.toMatch(/7 Adults|7月|Zanzibar|\$1?70/)
})

test('a placeholder that is drawn over its box is no label', async () => {
  const drawn =
    '<span style="position:relative"><input placeholder="请输入"><span style="position:absolute;left:6px">请输入</span></span>'
  const schema = await chromium.extract(
    `<form><label>订单号</label> <span>${drawn}</span> <button>查询</button></form>`,
  )
  expect(outlineAll(schema)).toEqual(['订单号: text [<text>]'])
})

test('a place that a pill shows is no label', async () => {
  const pill = (text: string) => `<button type="button" aria-haspopup="dialog" aria-expanded="false">${text} ▾</button>`
  const schema = await chromium.extract(booking(['Kansas City', 'Price', 'Home type'].map(pill).join('')))
  expect(outlineAll(schema).slice(1)).toEqual(['Price: enum [<combobox>] …', 'Home type: enum [<combobox>] …'])
  expect(JSON.stringify(schema)).not.toContain('Kansas')
})

test('a picker in a contact form is no search', async () => {
  const schema =
    await chromium.extract(`<!doctype html>${STYLE}<h1 style="margin:80px 0">Write to us</h1><form method="post">
    <p><label>Email <input type="email" name="email"></label></p>
    <div class="row"><label>Country</label><div class="select hand edge">Please select<i class="arrow"></i></div></div>
    <p><label>Message <textarea name="message"></textarea></label></p><button>Send</button></form>`)
  expect(schema.forms.map(({ kind }) => kind)).toEqual(['contact'])
})

test('a flight search with date pickers and a Travellers button is read whole', async () => {
  const files = {
    'flatpickr.min.css': library('flatpickr/dist/flatpickr.min.css'),
    'flatpickr.min.js': library('flatpickr/dist/flatpickr.min.js'),
    'jquery.min.js': library('jquery/dist/jquery.min.js'),
    'select2.min.css': library('select2/dist/css/select2.min.css'),
    'select2.min.js': library('select2/dist/js/select2.min.js'),
  }
  const schema = await chromium.extract(readFileSync('test/fixtures/travel.html', 'utf8'), {}, { files })
  expect(schema.forms).toHaveLength(1)
  expect(schema.forms[0].attributes.map(({ label, type }) => `${label}: ${type}`)).toEqual(
    expect.arrayContaining([
      'From: text',
      'To: text',
      'Depart: date',
      'Return: date',
      'Travellers: enum',
      'Cabin class: enum',
    ]),
  )
})
