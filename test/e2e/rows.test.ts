import { afterAll, beforeAll, expect, test } from 'vitest'
import { extractFrom, useBrowser } from '../support/browser.ts'
import { outline, searchForms, select } from '../support/summaries.ts'
import { serveWidgetApps } from '../support/widget-apps.ts'

const chromium = useBrowser()
const PEOPLE = [
  ['Ann Lee', 'SO-70011', 'Leeds'],
  ['张伟', 'SO-70012', '杭州'],
  ['Cy Diaz', 'SO-70013', 'Lima'],
]
const PRIVATE = /Ann Lee|张伟|Cy Diaz|SO-?7001/
const FILTERS = `<label>Name <input name=q type=search></label> <label>Status ${select('s', 'Any', 'Open', 'Paid')}</label> <button>Search</button>`
const TICK = '<input type=checkbox>'
const each = (row: (name: string, order: string, city: string) => string, people = PEOPLE) =>
  people.map(([name, order, city]) => row(name, order, city)).join('')
const table = (tick: (order: string) => string, people = PEOPLE) =>
  `<table><thead><tr><th>${TICK}<th>Customer<th>Order<tbody>${each((name, order) => `<tr><td>${tick(order)}<td>${name}<td>${order}`, people)}</table>`
const cells = (role: string, ...texts: string[]) =>
  `<div role=row style="display:flex;gap:20px">${texts.map((text) => `<div role=${role}>${text}</div>`).join('')}</div>`
const ARIA_TICK = '<span role=checkbox aria-checked=false style="display:block;width:16px;height:16px"></span>'

const LISTS = {
  'a table': table(() => TICK),
  'a table of one row': table(() => TICK, PEOPLE.slice(0, 1)),
  'an empty table': table(() => TICK, []),
  'ticks named after their orders': table(
    (order) => `<input type=checkbox name="pick[${order}]" value=${order} checked>`,
  ),
  'hidden fields in rows': table((order) => `${TICK}<input type=hidden name=order value=${order}>`),
  'a table without headings': `<table>${each((name, order) => `<tr><td>${TICK}<td>${name}<td>${order}`)}</table>`,
  'rows that a radio picks': `<table><tr><th><th>Customer<th>Order${each((name, order) => `<tr><td><input type=radio name=r><td>${name}<td>${order}`)}</table>`,
  'a table without ticks': `<table><tr><th>Customer<th>Order${each((name, order) => `<tr><td>${name}<td>${order}`)}</table>`,
  'an ARIA grid': `<div role=grid>${cells('columnheader', ARIA_TICK, 'Customer', 'City')}${each((name, _, city) => cells('gridcell', ARIA_TICK, name, city))}</div>`,
  'a list of divs': `<div>${each((name, _, city) => `<div>${TICK} <span>${name}</span> <span>${city}</span></div>`)}</div>`,
  'names that label their ticks': `<ul>${each((name, order) => `<li><label>${TICK} ${name}</label> <span>${order}</span>`)}</ul>`,
  'bare names with a bulk button': `<ul>${each((name) => `<li><label>${TICK} ${name}</label>`)}</ul><button type=button>删除所选</button>`,
  cards: `<div style="display:flex">${each((name, _, city) => `<div style="width:200px"><h3>${name}</h3><p>${city}</p><label>${TICK} Compare</label></div>`)}</div>`,
}

test.each(Object.entries(LISTS))('the rows of %s are in no form', async (_, list) => {
  for (const tag of ['form', 'div']) {
    const schema = await chromium.extract(`<meta charset=utf-8><${tag}><div>${FILTERS}</div>${list}</${tag}>`)
    expect(JSON.stringify(schema)).not.toMatch(PRIVATE)
    expect(schema.forms.map(outline)).toEqual([['Name: q', 'Status: s']])
  }
})

test('a form that would send fields of its rows does not replay', async () => {
  const replayWith = async (list: string) =>
    (await chromium.extract(`<form action=/orders>${FILTERS}${list}</form>`)).forms[0].submission.replay
  expect(await replayWith(LISTS['hidden fields in rows'])).toBe('browser')
  expect(await replayWith(table((order) => `<input type=checkbox name=id value=${order}>`))).toBe('url')
})

const GENRES = ['Fiction', 'Poetry', 'Drama']
const facet = (row: (genre: string, tick: string) => string) =>
  GENRES.map((genre) => row(genre, `<input type=checkbox name=g value=${genre}>`)).join('')

test.each([
  ['plain', facet((genre, tick) => `<tr><td>${tick}<td>${genre}`)],
  ['with counts', facet((genre, tick) => `<tr><td>${tick}<td><a href="?g=${genre}">${genre}</a><td>(12)`)],
  ['under headings', `<tr><th><th>Genre<th>Books${facet((genre, tick) => `<tr><td>${tick}<td>${genre}<td>12`)}`],
  ['with remarks', facet((genre, tick) => `<tr><td>${tick}<td>${genre}<td>All our ${genre} in print`)],
])('a facet in a table is a facet: %s', async (_, rows) => {
  for (const tag of ['form', 'div']) {
    const schema = await chromium.extract(
      `<${tag}><label>Title <input name=t></label><table>${rows}</table><button>Search</button></${tag}>`,
    )
    const ticks = searchForms(schema)[0].controls.filter(({ name }) => name === 'g')
    expect(ticks.map(({ label }) => label)).toEqual(GENRES)
  }
})

let apps: Awaited<ReturnType<typeof serveWidgetApps>>
beforeAll(async () => {
  apps = await serveWidgetApps()
}, 240_000)
afterAll(() => apps?.close())

test.each(['antd-table', 'element-table'])('the rows of %s are in no form', async (name) => {
  const page = await chromium.newPage()
  await page.goto(`${apps.url}${name}.html`)
  await page.getByText('SO-70011').waitFor()
  const schema = await extractFrom(page)
  expect(JSON.stringify(schema)).not.toMatch(PRIVATE)
  expect(schema.forms.flatMap(({ controls }) => controls).filter(({ type }) => type === 'checkbox')).toEqual([])
  expect(schema.forms[0].attributes[0].label).toBe('客户')
})
