import { expect, test } from 'vitest'
import { buildRequest } from '../../src/query/build-request.ts'
import { siteOf } from '../../src/query/site-of.ts'
import { useBrowser } from '../support/browser.ts'
import { outline } from '../support/outline.ts'
import { sentBy } from '../support/plans.ts'
import { choices, searchForm, select, tableRows } from '../support/summaries.ts'

const chromium = useBrowser()
const schemaOf = (body: string) => chromium.extract(searchForm(body))
const read = async (body: string) => outline((await schemaOf(body)).forms[0])
const send = async (body: string, values: object) => sentBy(buildRequest(siteOf(await schemaOf(body), 0), values))

const tick = (text: string, state = 'checked') =>
  `<label><input type=checkbox name=on value=${text} ${state}>${text}</label>`
const ROWS =
  tableRows(
    [tick('Carrier'), select('c1', 'is', 'is not'), select('v1', 'Rail', 'Road')],
    [tick('Memo', ''), select('c2', 'contains', 'lacks', 'starts with', 'is blank'), '<input name=v2>'],
    [tick('Issued'), select('c3', 'between', '&gt;=', '&lt;='), '<input type=date name=v3> <input type=date name=w3>'],
  ) +
  `<p>${select('col', 'Title', 'Author', 'Weight', 'Price')} ${select('cmp', '=', '&gt;', '&lt;', 'contains')} <input name=val></p>`

test('a row of field, operator and value is one attribute', async () => {
  const [form] = (await schemaOf(ROWS)).forms
  expect(outline(form)).toEqual([
    'Carrier: enum [on/switch c1/operator v1] = Rail, Road',
    'Memo: text [on/switch c2/operator v2]',
    'Issued: date [on/switch c3/operator v3/min w3/max]',
    'null: text [col/field cmp/operator val]',
  ])
  expect(form.attributes.map(({ grouping }) => grouping.template)).toEqual(['row', 'row', 'row', 'row'])
  expect(form.attributes[0].members[1].operators).toEqual(['equals', null])
})

test('a numbered series is a list of values, though each option holds the name of a field', async () => {
  const body = `<p>Keywords <input name=q></p><p>Code ${select('code', 'Title 1', 'Title 2', 'Title 3', 'Title 4')}</p>`
  expect(await read(body)).toEqual(['Keywords: text [q]', 'Code: enum [code] = Title 1, Title 2, Title 3, Title 4'])
})

test('Chinese rows are read alike', async () => {
  const rows = tableRows(
    [tick('状态'), select('c1', '等于', '不等于'), select('v1', '新建', '已解决')],
    [tick('主题'), select('c2', '包含', '不包含'), '<input name=v2>'],
  )
  expect(await read(rows)).toEqual([
    '状态: enum [on/switch c1/operator v1] = 新建, 已解决',
    '主题: text [on/switch c2/operator v2]',
  ])
})

test('asking a row sets its field, its operator and its checkbox', async () => {
  expect(await send(ROWS, { Weight: '100..' })).toContain('col=Weight&cmp=>&val=100')
  expect(await send(ROWS, { Memo: 'late' })).toContain('on=Memo&c2=contains&v2=late')
  expect(await send(ROWS, { Carrier: 'Road' })).toMatch(/^on=Carrier&c1=is&v1=Road&c2=/)
})

test('a disabled box that draws a dash is no end of a range', async () => {
  const price = `<p><label for=a>Price</label> <span><input id=a name=a role=spinbutton size=6><input disabled placeholder="~" size=1><input name=b role=spinbutton size=6></span></p>`
  const sent = `<p><label for=c>Sent</label> <span style="border:1px solid"><input id=c name=c size=12 placeholder=Choose><span role=img aria-label=arrow><svg width=14 height=10></svg></span><input name=d size=12 placeholder=Choose></span></p>`
  expect(await read(price + sent)).toEqual(['Price: money [a/min b/max]', 'Sent: date [c/min d/max]'])
  expect(await send(price + sent, { Price: '5..9' })).toBe('a=5&b=9')
})

test.each([
  ['Created', 'Start date', 'End date'],
  ['创建时间', '开始日期', '结束日期'],
])('the range picker %s in a bar of fields is one range', async (caption, start, end) => {
  const picker = `<span><span><input name=a size=12 placeholder="${start}"></span> <span><input name=b size=12 placeholder="${end}"></span></span>`
  const item = (text: string, html: string) => `<div><label>${text}</label> ${html}</div>`
  const bar = `<div style="display:flex;gap:16px">${item('ID', '<input name=n>')}${item(caption, picker)}</div>`
  expect(await read(bar)).toEqual(['ID: text [n]', `${caption}: date [a/min b/max]`])
})

test('the ends of a list of names take words', async () => {
  const body = `<p><label>List pages beginning at:<br><input name=from></label></p><p><label>List pages stopping at:<br><input name=to></label></p>`
  expect((await schemaOf(body)).forms[0].attributes.every(({ type }) => type === 'text')).toBe(true)
  expect(await send(body, { from: 'Kelp' })).toBe('from=Kelp')
})

test.each([
  ['Keywords', 'Max'],
  ['关键词', '最多'],
])('%s and %s are no range', async (words, limit) => {
  const { forms } = await schemaOf(`<label>${words} <input name=q></label> <label>${limit} <input name=m></label>`)
  expect(forms[0].attributes.map(({ label }) => label)).toEqual([words, limit])
})

test.each([
  ['Job type', ['Full-time', 'Part-time', 'Contract'], 'Easy apply'],
  ['工作性质', ['全职', '兼职', '实习'], '急招'],
])('a toggle after the list %s stands on its own', async (caption, options, toggle) => {
  const option = (text: string) => `<label><input type=checkbox> ${text}</label>`
  const body = `<p>${caption}</p>${options.map(option).join('')}<div><label><input type=checkbox role=switch> ${toggle}</label></div>`
  expect(await read(body)).toEqual([
    `${caption}: enum [<checkbox>] = ${options.join(', ')}`,
    `${toggle}: boolean [<checkbox>]`,
  ])
})

test.each([
  [
    ['Any', 'India (12)', 'Kenya (7)'],
    ['India', 'Kenya'],
  ],
  [
    ['不限', '绿茶（12）', '红茶（1,207）'],
    ['绿茶', '红茶'],
  ],
  [
    ['Dune (1984)', 'Alien (1979)'],
    ['Dune (1984)', 'Alien (1979)'],
  ],
  [
    ['Size (1)', 'Size (2)'],
    ['Size (1)', 'Size (2)'],
  ],
])('the options %s lose only counts of results', async (texts, values) => {
  expect((await schemaOf(`Origin ${select('o', ...texts)}`)).forms[0].attributes[0].values).toEqual(values)
})

test('a group keeps its reason, and a lone control needs none', async () => {
  const body = `<p>Title <input name=t></p><p>Year <input name=a size=4> – <input name=b size=4></p><p>Format ${choices('radio', 'f', 'CD', 'Vinyl')}</p>`
  expect((await schemaOf(body)).forms[0].attributes.map(({ grouping }) => grouping)).toEqual([
    undefined,
    { template: 'range', evidence: expect.arrayContaining(['dash-between']) },
    { template: 'set', evidence: ['same-name'] },
  ])
})
