import { describe, expect, test } from 'vitest'
import { useBrowser } from '../support/browser.ts'
import { outline, searchForm, searchForms, select } from '../support/summaries.ts'

const chromium = useBrowser()
const STYLE = '<style>body{font:14px sans-serif}.row{display:flex;gap:14px;align-items:center}</style>'
const formsOf = async (body: string) => searchForms(await chromium.extract(STYLE + body))
const read = async (body: string) => (await formsOf(searchForm(body))).flatMap(outline)
const each = (texts: string, draw: (text: string, at: number) => string) => texts.split('|').map(draw).join('')
const ticks = (texts: string) => each(texts, (text) => `<div><label><input type=checkbox> ${text}</label></div>`)
const links = (texts: string, href = (_: number) => '#') =>
  each(texts, (text, at) => `<a href="${href(at)}" class=${at ? 'off' : 'on'}>${text}</a> `)
const RESULTS = `<main style="width:800px">${each('1|2|3|4', (n) => `<article style="height:110px"><h3><a href="/item/${n}">Field guide ${n}</a></h3><p>${'All about the birds of the coast. '.repeat(4)}</p></article>`)}</main>`
const listing = (filters: string) => `<div style="margin-top:200px">${filters}</div>${RESULTS}`
const attributesOf = async (body: string) => (await formsOf(body)).flatMap(({ attributes }) => attributes)
const offered = async (body: string) => (await attributesOf(body)).map(({ label, values }) => [label, values])

describe('options', () => {
  test.each([
    ['Senior <span>3 jobs</span>|Junior <span>2K+</span>', 'Senior|Junior'],
    ['Nonstop <span>from $210</span>|东方航空<span>¥610起</span>', 'Nonstop|东方航空'],
    ['Delta <a href=#>only</a>|United <a href=/help>Learn more</a>', 'Delta|United'],
    ['<sup>$</sup><b>0</b> - <sup>$</sup><b>50</b>|Over <b>100</b>', '$0 - $50|Over 100'],
    ['$50 and over <b>4</b>|&gt; $100', '$50 and over|> $100'],
    ['Size <b>8</b>|Size <b>9</b>', 'Size 8|Size 9'],
  ])('%s are %s', async (html, values) => {
    expect(await offered(searchForm(`<h4>Brand</h4>${ticks(html)}`))).toEqual([['Brand', values.split('|')]])
  })

  test.each(['Type', 'Year', 'Time', 'From', '时间'])('%s is the caption of the ticks under it', async (caption) => {
    const body = `<div><h4>Brand</h4>${ticks('Acme|Borel')}</div><div><h4>${caption}</h4>${ticks('Corvo|Elkin')}</div>`
    expect((await attributesOf(searchForm(body))).map(({ label }) => label)).toEqual(['Brand', caption])
  })

  test('hidden ticks that repeat one id each have the label after them', async () => {
    const rows = each(
      'Junior|Senior',
      (text) => `<div><input type=checkbox id=c hidden><label for=c>${text}</label></div>`,
    )
    expect(await offered(searchForm(`<h4>Level</h4>${rows}`))).toEqual([['Level', ['Junior', 'Senior']]])
  })

  test("a swatch goes by its wrapper's tooltip", async () => {
    const swatch = (name: string) =>
      `<span data-original-title=${name}><input type=checkbox name=c id=${name} hidden><label for=${name} style="padding:0 9px"></label></span>`
    expect(await offered(searchForm(`<h4>Colour</h4>${each('Red|Blue', swatch)}`))).toEqual([
      ['Colour', ['Red', 'Blue']],
    ])
  })
})

describe('fields', () => {
  test('a remark between a title and its box is no label', async () => {
    const cell = (title: string, remark: string, name: string) =>
      `<div><h5>${title}</h5><small>${remark}</small><br><input name=${name}></div>`
    const body = `<div class=row>${cell('What', 'job title or company', 'a')}${cell('Where', 'city or postcode', 'b')}</div>`
    expect(await read(body)).toEqual(['What: a', 'Where: b'])
  })

  test('a label is read across the space that spreads it, and 中文/拼音 is none', async () => {
    const body = `<p>出<i style="padding:0 14px"></i>发 <input name=a placeholder=中文/拼音></p><p>目的地 <input name=b></p>`
    expect(await read(body)).toEqual(['出发: a', '目的地: b'])
  })

  test('two boxes with nothing between them share the caption over the first', async () => {
    expect(await read('<h4>Price</h4><input name=minamount size=3><input name=maxamount size=3>')).toEqual([
      'Price: minamount maxamount',
    ])
  })

  test('Low and High are values, and no match mode of the box before them', async () => {
    const body = `<input name=q placeholder=Keyword> ${select('p', 'Priority', 'Low', 'High')}`
    expect(await read(body)).toEqual(['Keyword: q', 'Priority: p'])
  })

  test('hidden boxes are drawn by the words that ask for their days', async () => {
    const days = each(
      '入住|离店',
      (text, at) => `<div><input name=d${at} style="display:none"><span>${text}</span></div>`,
    )
    expect(await read(days)).toEqual(['入住: d0', '离店: d1'])
  })
})

describe('lists', () => {
  const menu = (face: string, items: string) =>
    `<div role=combobox tabindex=0 aria-haspopup=listbox aria-expanded=false aria-controls=${face} style="cursor:pointer">${face}<div id=${face} role=listbox hidden>${items}</div></div>`

  test("a menu's settings, hints and empty rows are no options", async () => {
    const options = each('All labels|bug|idea', (text, at) => `<a role=option href="?labels=${at}">${text}</a>`)
    const extras = '<label><input type=checkbox>Show archived labels</label><span>Use alt to exclude labels</span>'
    const bar = menu('Label', extras + options) + menu('Author', '<a role=option>All users</a><a role=option></a>')
    const controls = (await formsOf(listing(`<div class=row>${bar}</div>`))).flatMap(({ controls }) => controls)
    expect(Object.fromEntries(controls.map(({ label, options }) => [label, options?.map(({ text }) => text)]))).toEqual(
      {
        Label: ['All labels', 'bug', 'idea'],
        Author: ['All users'],
      },
    )
  })

  test('a list without a caption goes by its parameter, and not by the tabs over it', async () => {
    const tabs = '<h2><a href=/labels>Labels</a> <a href=/milestones class=active>Milestones</a></h2>'
    const states = links('12 Open|3 Closed', (at) => `?state=${at ? 'closed' : 'open'}`)
    expect(await offered(listing(`${tabs}<div>${states}</div>`))).toEqual([['State', ['Open', 'Closed']]])
  })

  test.each(['按时间|按人气|按评分', '推荐|好评优先|距离最近'])('%s is a sort bar', async (texts) => {
    const attributes = await attributesOf(listing(`<div>${links(texts)}</div>`))
    expect(attributes.map(({ role, values }) => [role, values])).toEqual([['sort', texts.split('|')]])
  })

  test('suggested searches beside a facet, and a facet in a closed drawer, are no conditions', async () => {
    const row = (caption: string, texts: string) =>
      `<div class=row><span>${caption}：</span><div>${links(texts)}</div></div>`
    const drawer = `<div style="position:fixed;top:220px;left:100%;width:300px">${row('颜色', '全部|红色|黑色')}</div>`
    const body = listing(row('品牌', '耐克|阿迪|李宁') + row('热门搜索', '手机|电脑|空调') + drawer)
    expect((await attributesOf(body)).map(({ label }) => label)).toEqual(['品牌'])
  })
})
