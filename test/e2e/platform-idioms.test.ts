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

describe('a slider beside two boxes', () => {
  const pair = (type: string, named: boolean) =>
    `<div>${each('min|max', (end) => `<input type=${type} aria-label="${end} price" ${named ? `name=${end}` : ''} ${type === 'range' ? 'style="position:absolute"' : 'style="width:80px;margin-top:30px"'}>`)}</div>`
  const facet = (inputs: string) => searchForm(`<p>Keyword <input name=q></p><div><h4>Price</h4>${inputs}</div>`)

  test.each([
    ['boxes', pair('range', false) + pair('number', true), 'number'],
    ['thumbs', pair('range', true) + pair('number', false), 'range'],
  ])('is one range, of the %s that the form sends', async (_, inputs, type) => {
    const [form] = await searches(facet(inputs))
    const ends = form.attributes[1].members.filter(({ duty }) => duty !== 'carrier')
    expect(await duties(facet(inputs))).toEqual(['Keyword: value', 'Price: min,carrier,max,carrier'])
    expect(ends.map(({ control }) => form.controls.find(({ id }) => id === control).type)).toEqual([type, type])
    expect(form.submission.replay).toBe('url')
  })
})

describe('facets', () => {
  const ticks = (name: string, texts: string, draw = (text: string) => text) =>
    each(
      texts,
      (text) => `<label style="display:block"><input type=checkbox name=${name} value="${text}">${draw(text)}</label>`,
    )
  const folded = (options: string) => searchForm(`<details><summary>Brand</summary><div>${options}</div></details>`)

  test.each([
    [
      'say their words twice',
      (text: string) => `<span aria-hidden=true>${text} (9)</span><span style="${UNSEEN}">${text} (9 products)</span>`,
    ],
    ['end in a price', (text: string) => `<span>${text}</span><em>$698</em>`],
  ])('that are folded may have options that %s', async (_, draw) => {
    expect(await offers(folded(ticks('b', 'Acme|Borel', draw)))).toEqual([['Brand', 'Acme|Borel']])
  })

  test('may be headed by plain buttons', async () => {
    const facet = (caption: string, texts: string) =>
      `<div><button type=button>${caption}<svg width=9 height=9></svg></button><div>${ticks(caption, texts)}</div></div>`
    const body = `<aside class=filters style="width:240px">${facet('Brand', 'Acme|Borel') + facet('Position', 'Front|Rear')}</aside>`
    expect(await offers(body + RESULTS)).toEqual([
      ['Brand', 'Acme|Borel'],
      ['Position', 'Front|Rear'],
    ])
  })

  test('may repeat one id on each option', async () => {
    const options = each(
      'Pool|Garage|Garden',
      (text) => `<label for=tag style="display:block">${text}<input type=checkbox id=tag></label>`,
    )
    expect(await offers(searchForm(`<div><h4>Features</h4>${options}</div>`))).toEqual([
      ['Features', 'Pool|Garage|Garden'],
    ])
  })

  test('may fold the rest of their links into a second list', async () => {
    const links = (texts: string) => each(texts, (text) => `<li><a href="/list?colour=${text}">${text} (4)</a></li>`)
    const body = `<div class=facet style="width:240px"><h4>Colour</h4><ul>${links('Amber|Black')}</ul><ul class=rest hidden>${links('Grey|Red')}</ul></div>`
    expect(await offers(body + RESULTS)).toEqual([['Colour', 'Amber|Black|Grey|Red']])
  })
})

describe('over rows with ticks', () => {
  const rows = each(
    'Ann|Bob|Cy',
    (name) =>
      `<tr><td><input type=checkbox name="ids[]"><td><a href="/${name}">${name} Lee</a><td>${name}@mail.example`,
  )

  test('column headings name the filters under them', async () => {
    const head = `<thead><tr><th><input type=checkbox><th><a href="?sort=n">Name</a><th><a href="?sort=e">Email</a><tr><td><td><input name=n><td><input name=e></thead>`
    expect((await searches(searchForm(`<table>${head}${rows}</table>`))).flatMap(outline)).toEqual([
      'Name: n',
      'Email: e',
    ])
  })

  test('a sort bar may stand beside the tick for all', async () => {
    const bar = `<div><label><input type=checkbox>全选</label> 排序：${each('相关度|最新|销量', (text, at) => `<a href="?sort=${at}">${text}</a> `)}</div>`
    expect(await offers(`${bar}<table>${rows}</table>`)).toEqual([['排序', '相关度|最新|销量']])
  })
})

test.each([
  [
    '<input type=checkbox name=a>同义词扩展 排序方式：<select name=b><option>相关度<option>最新</select>',
    ['同义词扩展: a', '排序方式: b'],
  ],
  ['共 214 筆 排序：<select name=b><option>相關度<option>最新</select>', ['排序: b']],
])('a space parts the Chinese labels in %s', async (body, wanted) => {
  expect((await searches(searchForm(body))).flatMap(outline)).toEqual(wanted)
})

test.each([
  ['Sort by', 'Sort by: s'],
  ['Sorted by Newest', '-: s'],
])('a hidden select whose face is named "%s" reads as "%s"', async (name, wanted) => {
  const body = `<button type=button role=combobox aria-label="${name}">Newest</button><select name=s tabindex=-1 style="${UNSEEN}"><option>Newest<option>Oldest</select>`
  expect((await searches(searchForm(body))).flatMap(outline)).toEqual([wanted])
})

test('a comma does not part the text between two checkboxes', async () => {
  const options = each('Paris, France|Austin, Texas|Lima, Peru', (text) => `<input type=checkbox name=c> ${text} `)
  expect(await offers(searchForm(`<h4>City</h4>${options}`))).toEqual([
    ['City', 'Paris, France|Austin, Texas|Lima, Peru'],
  ])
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
