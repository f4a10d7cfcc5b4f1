import { describe, expect, test } from 'vitest'
import { useBrowser } from '../support/browser.ts'
import { outline, searchForm, select } from '../support/summaries.ts'

const chromium = useBrowser()
const formsOf = async (body: string) => (await chromium.extract(searchForm(body))).forms
const read = async (body: string) => (await formsOf(body)).flatMap(outline)
const labels = async (body: string) =>
  (await formsOf(body)).flatMap(({ controls }) => controls.flatMap(({ name, label }) => (name ? [label] : [])))
const each = (texts: string, draw: (text: string, at: number) => string) => texts.split('|').map(draw).join('')
const list = (name: string, texts: string) => select(name, ...texts.split('|'))
const small = (name: string) => `<input name=${name} size=4>`

describe('captions', () => {
  test.each([
    ['颜色：', '全部|红色|黑色|白色', '仅显示有货', '货到付款'],
    ['Colour:', 'All|Red|Black|White', 'In stock only', 'Include sold items'],
  ])('%s over its links names nothing in the next row', async (caption, colours, one, other) => {
    const links = each(colours, (text, at) => `<a href="/list?colour=${at}">${text}</a> `)
    const body = `<dl style="display:flex"><dt>${caption}</dt><dd>${links}</dd></dl><div>${small('a')} - ${small('b')} <input type=checkbox name=c>${one} <input type=checkbox name=d>${other}</div>`
    expect(await labels(body)).toEqual([null, null, one, other, caption.slice(0, -1)])
  })

  test.each([
    ['Filter by:', 'Languages Spoken|English|Spanish', 'Insurance Accepted|Aetna|Cigna'],
    ['更多：', '朝向|东|南', '支付方式|支付宝|微信'],
  ])('lists after %s go by first options that send a value', async (caption, one, other) => {
    const body = `<span>${caption}</span> ${list('a', one)} ${list('b', other)}`
    expect(await labels(body)).toEqual([one, other].map((texts) => texts.split('|')[0]))
  })

  test.each([
    ['Displaying 1 - 20 of 431 notices. Show', 'Show'],
    ['共308筆資料，第1/18頁，每頁顯示', '每頁顯示'],
  ])('the count in "%s" is no part of the label', async (text, label) => {
    expect(await labels(`<p>${text} ${list('n', '20|40|60')}</p>`)).toEqual([label])
  })

  test.each([
    ['Remote', 'Off'],
    ['是否启用', '关'],
  ])('the switch %s is not called %s', async (caption, state) => {
    const body = `<p>Keyword<br><input name=q></p><div><div>${caption}</div><label><input type=checkbox name=s> ${state}</label></div>`
    expect(await read(body)).toEqual(['Keyword: q', `${caption}: s`])
  })

  test('a switch in a row of fields leaves the next label alone', async () => {
    const item = (label: string, control: string) =>
      `<span style="margin-right:8px"><label>${label}</label> <span>${control}</span></span>`
    const body =
      item('订单号', '<input name=a>') + item('加急', '<input type=checkbox name=b>') + item('客户', '<input name=c>')
    expect(await read(body)).toEqual(['订单号: a', '加急: b', '客户: c'])
  })
})

describe('options', () => {
  test.each([
    ['Casual [3]', 'Casual'],
    ['Casual (3 items)', 'Casual'],
    ['休闲（3件）', '休闲'],
    ['Refine by Style: Casual', 'Casual'],
    ['<i role=img aria-label="4 stars" style="padding:0 30px"></i> &amp; up (3)', '4 stars & up'],
  ])('%s is %s', async (html, label) => {
    const body = `<h4>Style</h4><label><input type=checkbox name=s> ${html}</label><br><label><input type=checkbox name=s> Other</label>`
    expect(await labels(body)).toEqual([label, 'Other'])
  })

  test('half stars are drawn by labels of no size', async () => {
    const style =
      '<style>input{display:none}label{float:left}label::before{content:"*"}.half::before{position:absolute}</style>'
    const stars = each(
      '2|1.5|1',
      (text, at) =>
        `<input type=radio name=r id=r${at}><label for=r${at} class=${at % 2 ? 'half' : 'full'} title="${text} stars"></label>`,
    )
    expect(await labels(`${style}<h4>Rating</h4>${stars}<br>`)).toEqual(['2 stars', '1.5 stars', '1 stars'])
  })

  test('radios that repeat their name and values under another caption are another set', async () => {
    const set = (caption: string, texts: string) =>
      `<h4>${caption}</h4>${each(texts, (text, at) => `<div><input type=radio name=r value=${at}> ${text}</div>`)}`
    expect(await read(set('Gearbox', 'Manual|Automatic') + set('Fuel', 'Petrol|Diesel'))).toEqual([
      'Gearbox: r',
      'Fuel: r',
    ])
  })
})

describe('ranges', () => {
  test.each([
    ['日租金', '元'],
    ['Price', 'USD'],
  ])('the ends of %s are not called %s', async (caption, unit) => {
    expect(await labels(`<p>${caption} ${small('a')}${unit} - ${small('b')}${unit}</p>`)).toEqual([caption, caption])
  })

  test('numbered boxes with a caption each are no range', async () => {
    const cell = (caption: string, name: string) => `<div><p>${caption}</p><input name=${name}></div>`
    const body = `<div style="display:flex;gap:30px">${cell('Price Range:', 'range')}${cell('Area Range:', 'range2')}</div>`
    expect(await read(body)).toEqual(['Price Range: range', 'Area Range: range2'])
  })

  test('a nameless box carries both ends of a slider', async () => {
    const thumb = (left: number) =>
      `<div role=slider tabindex=0 aria-valuemin=0 aria-valuemax=300 style="position:absolute;left:${left}px;width:14px;height:14px"></div>`
    const [form] = await formsOf(
      `<h4>Price</h4><div><div style="position:relative;width:200px;height:14px">${thumb(0)}${thumb(180)}</div><input id=p style="display:none"></div>`,
    )
    expect(form.controls.find(({ index }) => index === 0)?.label).toBe('Price')
  })
})

describe('widgets', () => {
  test("a stepper's arrows do not split its form", async () => {
    const arrow = '<span role=button style="display:inline-block;width:20px;height:20px"></span>'
    const stepper = (label: string, name: string) =>
      `<div>${label} <span>${arrow}${arrow}<input name=${name}></span></div>`
    expect(
      (
        await formsOf(`<div style="display:flex;gap:400px">${stepper('Rooms', 'a')}${stepper('Guests', 'b')}</div>`)
      ).map(outline),
    ).toEqual([['Rooms: a', 'Guests: b']])
  })

  test('a hidden select does not take the field before it for its widget', async () => {
    const body = `<div><input placeholder=Return style="border:1px solid"></div><div><select name=s hidden><option>Economy<option>First</select></div>`
    expect(await read(body)).toEqual(['Return: '])
  })

  test('a see-through select is drawn by the face under it', async () => {
    const menu = `<select name=d aria-label=Department style="position:absolute;inset:0;width:60px;opacity:0"><option>All Departments<option>Books<option>Garden</select>`
    const body = `<div style="display:flex"><div style="position:relative;width:60px"><span>All</span>${menu}</div><input name=q placeholder=Search></div>`
    expect(await read(body)).toEqual(['All Departments: d', 'Search: q'])
  })

  test('a hidden list of several choices is drawn by the wrapper that shows its prompt', async () => {
    const menu = '<select multiple name=s hidden><option value="">Skills<option>CSS<option>HTML</select>'
    expect(await read(`<p><input name=q placeholder=Keyword></p><div>${menu}<i></i><div>Skills</div></div>`)).toEqual([
      'Keyword: q',
      'Skills: s',
    ])
  })
})
