import { describe, expect, test } from 'vitest'
import { useBrowser } from '../support/browser.ts'
import { outline, searchForm } from '../support/summaries.ts'

const chromium = useBrowser()
const each = (texts: string, draw: (text: string, at: number) => string) => texts.split('|').map(draw).join('')
const RESULTS = `<div style="width:800px">${each('a|b|c|d|e', (id) => `<div class=card style="height:90px"><a href="/p/${id}">Thing ${id} with a long name</a> <a href="/s/${id}">Seller</a></div>`)}</div>`
const UNSEEN = 'position:absolute;overflow:hidden;width:1px;height:1px;margin:-1px;clip:rect(0 0 0 0)'

const searches = async (body: string) =>
  (await chromium.extract(`<body style="padding-top:170px">${body}`)).forms.filter(({ kind }) => kind === 'search')
const attributes = async (body: string) => (await searches(body)).flatMap((form) => form.attributes)
const offers = async (body: string) => (await attributes(body)).map(({ label, values }) => [label, values?.join('|')])
const duties = async (body: string) =>
  (await attributes(body)).map(({ label, members }) => `${label}: ${members.map(({ duty }) => duty)}`)

describe('sliders', () => {
  const track = `<div class="price_slider ui-slider" style="height:8px;background:#ccc"><span tabindex=0></span><span tabindex=0></span></div>`
  const box = (name: string) => `<input name=${name}_price placeholder="${name} price" style="display:none">`

  test('two undrawn boxes behind a slider are the ends of its range', async () => {
    const body = `<aside style="width:260px"><h3>Price</h3><form><div>${track}<div>${box('min')}${box('max')}<button>Filter</button><div>$10 — $90</div></div></div></form></aside>`
    expect((await searches(body + RESULTS)).flatMap(outline)).toEqual(['Price: min_price max_price'])
    expect(await duties(body + RESULTS)).toEqual(['Price: min,max'])
  })

  test('two range inputs of no size stand at their drawn thumbs', async () => {
    const thumbs = each('Min.|Max.', (name) => `<input type=range aria-label=${name} style="${UNSEEN}"><div></div>`)
    const body = `<fieldset style="width:260px"><legend>Budget</legend><div style="height:30px">${thumbs}</div></fieldset>`
    expect(await duties(searchForm(body))).toEqual(['Budget: min,max'])
  })
})

describe('an input without a name carries the value of', () => {
  test('a combobox', async () => {
    const body = `<label id=l>Status</label><div style="position:relative;width:200px"><div role=combobox aria-labelledby=l tabindex=0>All</div><input aria-hidden=true tabindex=-1 style="position:absolute;opacity:0"></div>`
    expect(await duties(searchForm(body))).toEqual(['Status: value,carrier'])
  })

  test('a menu of plain elements', async () => {
    const body = `<label>状态</label><div style="display:inline-block;width:200px"><div tabindex=0 style="cursor:pointer"><input type=hidden><div><span>请选择</span></div></div><div style="display:none"><ul><li>启用</li><li>停用</li></ul></div></div>`
    expect(await duties(searchForm(body))).toEqual(['状态: value,carrier'])
  })
})

test.each([
  ['是否启用', '否'],
  ['Furnished', 'Yes'],
])('a lone checkbox under %s is not called %s', async (caption, answer) => {
  const body = `<p>Keyword<br><input name=q></p><div><div>${caption}</div><label><input type=checkbox name=s> ${answer}</label></div>`
  expect((await searches(searchForm(body))).flatMap(outline)).toEqual(['Keyword: q', `${caption}: s`])
})

describe('link filters', () => {
  test('of two orders only the other is a link', async () => {
    const body = `<div>Sort by: <span><b>relevance</b> - <a href="/jobs?sort=date">date</a></span></div>`
    expect(await offers(body + RESULTS)).toEqual([['Sort by', 'relevance|date']])
  })

  test('letters narrow the results where their caption says so', async () => {
    const row = (caption: string, name: string, texts: string) =>
      `<dl style="display:flex"><dt>${caption}</dt><dd>${each(`全部|${texts}`, (text, at) => `<a href="/vod?${name}=${at}">${text}</a> `)}</dd></dl>`
    expect(await offers(row('按类型', 't', '动作|喜剧|爱情') + row('按字母', 'l', 'A|B|C|D|E') + RESULTS)).toEqual([
      ['按类型', '动作|喜剧|爱情'],
      ['按字母', 'A|B|C|D|E'],
    ])
  })

  test('an item with the class "select" is no menu of its own', async () => {
    const items = each(
      '不限|整層住家|套房|雅房',
      (text, at) => `<li style="cursor:pointer" class="${at ? '' : 'select'}">${text}</li>`,
    )
    const body = `<div style="display:flex"><b>類型</b><ul style="display:flex;list-style:none;gap:10px;margin:0">${items}</ul></div>`
    expect(await offers(body + RESULTS)).toEqual([['類型', '整層住家|套房|雅房']])
  })

  test('links around floating swatches are measured by those', async () => {
    const swatches = each(
      'Black|Blue|Red',
      (text, at) =>
        `<a href="/tops?color=${at}" aria-label=${text}><div style="float:left;width:30px;height:20px"></div></a>`,
    )
    const body = `<div style="display:flex"><div class=filter-options style="width:240px"><h4>Color</h4><div>${swatches}</div></div>${RESULTS}</div>`
    expect(await offers(body)).toEqual([['Color', 'Black|Blue|Red']])
  })
})
