import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { useBrowser } from '../support/browser.ts'

const { extract } = useBrowser()

const row = (label: string, control = '<input>') => `<p><label>${label} ${control}</label></p>`
const list = (...options: string[]) => `<select>${options.map((text) => `<option>${text}`).join('')}</select>`
const boxes = (...labels: string[]) => labels.map((text) => `<p><label><input type=checkbox> ${text}</label>`).join('')
const post = (rows: string, button: string) => `<form method=post action=/x>${rows}<button>${button}</button></form>`
const get = (rows: string, button: string) => `<form action=/x>${rows}<button>${button}</button></form>`
const password = '<input type=password>'
const area = '<textarea></textarea>'

const formsOf = async (html: string) => (await extract(`<!doctype html>${html}`)).forms
const kindsOf = async (html: string) => (await formsOf(html)).map(({ kind }) => kind)

// No control has a name and no action a meaning, so the visible words must decide.
describe.each([
  ['search', 'English', post(row('Composer') + row('Title'), 'Find scores')],
  ['search', 'Chinese', post(row('书名') + row('作者'), '检 索')],
  ['search', 'traditional Chinese', post(row('書名') + row('關鍵字'), '查詢')],
  ['login', 'English', post(row('Member number') + row('PIN', password), 'Sign in')],
  ['login', 'Chinese', post(row('学号') + row('密码', password), '登录')],
  ['registration', 'English', post(row('Nickname') + row('Email') + row('Password', password), 'Register')],
  ['registration', 'Chinese', post(row('昵称') + row('邮箱') + row('密码', password), '注册')],
  ['recovery', 'English', post(`<h2>Lost your password?</h2>${row('Email')}`, 'Reset my password')],
  ['recovery', 'traditional Chinese', post(`<h2>忘記密碼</h2>${row('電子信箱')}`, '重設密碼')],
  ['contact', 'English', post(row('Your name') + row('Email') + row('Question', area), 'Send')],
  ['contact', 'Chinese', post(row('您的姓名') + row('电话') + row('咨询内容', area), '发送')],
  ['subscribe', 'English', post(row('Email for our weekly letter'), 'Subscribe')],
  ['subscribe', 'Chinese', post(row('电子邮箱'), '免费订阅')],
  ['order', 'English', post(row('Size', list('Small', 'Large')) + row('Quantity'), 'Add to basket')],
  ['order', 'Chinese', post(row('规格', list('大号', '小号')) + row('购买数量'), '放入购物车')],
  ['other', 'English', post(row('Album name'), 'Save changes')],
  ['other', 'Chinese', post(row('相册名称'), '保存修改')],
])('a %s form in %s', (kind, _, html) => {
  it('is told by its words', async () => {
    expect(await kindsOf(html)).toEqual([kind])
  })
})

describe('search forms without the usual signs', () => {
  it.each([
    ['a bare box', '<input>'],
    ['a bare box in a form', '<form><input></form>'],
    ['a box with a prompt', '<input placeholder="搜索歌曲、歌手">'],
    ['selects alone', row('Make', list('Any', 'Fiat')) + row('Year', list('Any', '2020'))],
    ['a filter sidebar', `<aside><h3>Brand</h3>${boxes('Lumo (4)', 'Orbit (19)', 'Pine (2)')}</aside>`],
    ['a booking widget', post(row('Check-in', '<input type=date>') + row('Adults', list('1', '2')), 'Book now')],
    ['Welsh', get(row('Teitl') + row('Awdur') + row('Iaith', list('Pob un', 'Cymraeg')), 'Chwilio')],
    ['Georgian', get(row('სათაური'), 'ძებნა')],
    ['people by their email', get(row('Surname') + row('Email'), 'Search')],
  ])('finds %s', async (_, html) => {
    expect(await kindsOf(html)).toEqual(['search'])
  })
})

describe('controls that only look like a search', () => {
  it.each([
    ['row checkboxes', `<table>${'<tr><td><input type=checkbox><td><a href=/a>A result</a>'.repeat(5)}</table>`],
    ['cookie toggles', `<h2>Your cookies</h2>${boxes('Functional', 'Analytics')}<button>Accept</button>`],
    ['a language switcher', list('English', 'Español', '中文')],
    ['a currency switcher', get(row('货币', list('CNY', 'USD')), '确定')],
    ['a menu of links', '<select><option>More<option value=/team.html>Team<option value=/press.html>Press</select>'],
    ['a video slider', '<button>Pause</button><input type=range aria-label=Volume>'],
    ['a chat box', '<input placeholder="Write a message"><button>Send</button>'],
    ['a pager', '跳至 <input size=2> 页 <button>确定</button>'],
    ['a delivery address', get(`<h2>Shipping</h2>${row('Full name')}${row('Street')}${row('City')}`, 'Continue')],
    ['an edit form', post(row('Title') + row('Author') + row('Genre', list('Crime', 'Poetry')), 'Save')],
    ['a form that deletes what matches', get(row('Keyword', '<input type=search name=q>'), 'Delete')],
    ['a form that deletes, in Chinese', get(row('关键词') + row('分类', list('全部', '新闻')), '删除')],
  ])('does not take %s for one', async (_, html) => {
    const kinds = await kindsOf(html)
    expect(kinds.length).toBeGreaterThan(0)
    expect(kinds).not.toContain('search')
  })
})

describe('a control that says little of itself', () => {
  const results = `<div style="width:800px">${'<article style="height:120px"><h3>Kettle</h3><p>Boils a litre in a minute</article>'.repeat(6)}</div>`
  it.each([
    ['a menu over', list('Everyone', 'Ann', 'Bo') + results],
    ['a tick over', boxes('只看自营') + results],
    [
      'ticks beside',
      `<div style="display:flex;gap:30px"><div style="width:200px">${boxes('Steel', 'Glass')}</div>${results}</div>`,
    ],
  ])('is a search as %s a list of results', async (_, html) => {
    expect(await kindsOf(html)).toEqual(['search'])
  })

  it('is none over such a list if it changes the language', async () => {
    expect(await kindsOf(list('English', 'Deutsch', '日本語') + results)).toEqual(['other'])
  })
})

it("reads a back office's filter bar as a search, whatever its sidebar says", async () => {
  const library = (path: string) => readFileSync(`node_modules/${path}`, 'utf8')
  const files = {
    'el.css': library('element-plus/dist/index.css'),
    'vue.global.prod.js': library('vue/dist/vue.global.prod.js'),
    'index.full.min.js': library('element-plus/dist/index.full.min.js'),
    'zh-cn.min.js': library('element-plus/dist/locale/zh-cn.min.js'),
  }
  const { forms } = await extract(readFileSync('test/fixtures/element-admin.html', 'utf8'), {}, { files })
  const conditions = forms
    .flatMap(({ kind, attributes }) => (kind === 'search' ? attributes : []))
    .filter(({ role }) => role === 'condition')
  expect(conditions.map(({ label }) => label)).toEqual(
    '订单编号 客户手机 订单状态 下单时间 订单金额 收货地区 支付方式 仅看加急'.split(' '),
  )
})

it('is surer of a form that says what it is', async () => {
  const [[plain], [named]] = [await formsOf('<input>'), await formsOf(get(row('Keywords'), 'Search'))]
  expect(named.confidence).toBeGreaterThan(0.95)
  expect(plain.confidence).toBeLessThan(named.confidence)
})

it('reports the rules that fired, without obeying them', async () => {
  const [form] = await formsOf(`<form action=/cgi-bin/a>${row('Query', area)}<button>Search</button></form>`)
  expect(form.kind).toBe('search')
  expect(form.rules).toEqual([
    { rule: 'search-words', forSearch: true },
    { rule: 'textarea', forSearch: false },
    { rule: 'cgi', forSearch: true },
    { rule: 'few-attributes', forSearch: false },
  ])
})

it('finds the button at the end of a very long form', async () => {
  const rows = Array.from({ length: 300 }, (_, at) => row(`Field ${at}`)).join('')
  expect(await kindsOf(post(rows, 'Search'))).toEqual(['search'])
  expect(await kindsOf(post(rows, 'Save'))).not.toContain('search')
})

it('a form is judged by itself, however many like forms stand before it', async () => {
  const record = (name: string) => post(row(name, '<input name=n size=2>'), 'OK')
  const kinds = await kindsOf(record('Quantity to buy').repeat(15) + record('Search keywords'))
  expect(kinds.slice(-2)).toEqual(['order', 'search'])
})
