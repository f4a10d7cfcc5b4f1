import { expect, test } from 'vitest'
import { buildRequest } from '../../src/query/build-request.ts'
import { exportSource } from '../../src/query/export/export-source.ts'
import { siteOf } from '../../src/query/site-of.ts'
import { useBrowser } from '../support/browser.ts'
import { outline, searchForms, select } from '../support/summaries.ts'

const chromium = useBrowser()
const FIELDS = '<p><label>Title <input name=t></label></p><p><label>Author <input name=a></label></p>'
const button = (value: string, content: string, more = '') =>
  `<button name=op value=${value} ${more}>${content}</button>`
const icon = (name: string) => `<i class="fa fa-${name}" style="display:inline-block;width:16px;height:16px"></i>`
const read = (body: string, attributes = 'action=/books') =>
  chromium.extract(`<meta charset=utf-8><form ${attributes}>${FIELDS}${body}</form>`, { searchForms: [0] })

function sent(schema, label = 'Title') {
  const { url, replay } = buildRequest(schema, { [label]: ['Emma'] })
  return `${replay} ${new URL(url).pathname}${new URL(url).search}`
}

test.each([
  ['Create search alert', 'Search'],
  ['Save this search', 'Go'],
  ['Subscribe', 'Apply filters'],
  ['Email me these results', 'Show results'],
  ['Export search results', 'Off we go then'],
  ['Find and delete', 'Find'],
  ['Apply to selected', 'Apply'],
  ['保存搜索', '搜索'],
  ['订阅', '确定'],
  ['删除查询结果', '查询'],
  ['儲存搜尋條件', '搜尋'],
  ['Suche speichern', 'Suchen'],
  ['Créer une alerte de recherche', 'Rechercher'],
  ['Сохранить поиск', 'Найти'],
  ['検索条件を保存', '検索'],
  [icon('bell'), icon('search')],
  [icon('trash'), icon('arrow-right')],
])('of %s and %s, the second is pressed', async (acts, searches) => {
  const schema = await read(button('act', acts) + button('find', searches))
  expect(schema.forms).toHaveLength(1)
  expect(sent(schema)).toBe('url /books?t=Emma&a=&op=find')
})

test.each([
  ['leads elsewhere', button('act', 'Go', 'formaction=/elsewhere') + button('find', 'OK')],
  ['posts', button('act', 'Go', 'formmethod=post') + button('find', 'OK')],
  ['says Search and creates an alert', button('act', 'Search', 'formaction=/alerts/create') + button('find', 'Go')],
  ['acts by its tooltip', button('act', 'Go', 'title="Delete all"') + button('find', 'Go')],
  ['is undrawn', button('act', 'Search', 'hidden') + button('find', 'Go')],
])('a first button that %s is passed over', async (_, buttons) => {
  expect(sent(await read(buttons))).toBe('url /books?t=Emma&a=&op=find')
})

test('Enter sends the default button, though it is not drawn', async () => {
  expect(sent(await read('<input type=submit name=op value=find hidden>'))).toBe('url /books?t=Emma&a=&op=find')
})

const BULK = `<select name=do><option value=-1>Bulk actions<option value=bin>Move to Trash</select> ${button('bulk', 'Apply')}`

test.each([
  ['its only button saves', button('act', 'Save this search')],
  ['its only button subscribes, in Chinese', button('act', '订阅')],
  ['its only button is a bin', button('act', icon('trash'))],
  ['its only button is scripted and acts', '<button type=button>Create alert</button>'],
  ['Enter would press an undrawn Delete', '<button hidden>Delete</button>'],
  ['Enter would apply the bulk menu', BULK],
  ['two buttons say nothing', button('a', icon('circle')) + button('b', icon('square'))],
  ['Go leads to a deletion', button('go', 'Go'), 'method=post action=/books/delete'],
  ['a hidden field deletes', `<input type=hidden name=_method value=delete>${button('go', 'Go')}`, 'method=post'],
  [
    'the bulk menu has no neutral option',
    `${button('find', 'Search')}<p>${select('do', 'Delete selected', 'Archive selected')} ${button('bulk', 'Go')}`,
  ],
])('nothing is pressed or replayed when %s', async (_, buttons, attributes?: string) => {
  const schema = await read(buttons, attributes)
  expect(schema.forms[0].submission).toMatchObject({ blocked: true, replay: 'browser', submitter: null })
  expect(buildRequest(schema).replay).toBe('browser')
  for (const format of ['curl', 'playwright', 'tool'] as const)
    expect(() => exportSource(format, siteOf(schema))).toThrow('nothing but search')
})

test('a stored schema whose submitter acts is neither replayed nor exported', async () => {
  const schema = await read(button('act', 'Create search alert') + button('find', 'Search'))
  const [form] = schema.forms
  form.submission.submitter = form.controls.find(({ value }) => value === 'act').id
  expect(buildRequest(schema).replay).toBe('browser')
  expect(() => exportSource('playwright', siteOf(schema))).toThrow('nothing but search')
})

test.each([
  ['With ticked rows', 'Pin', 'Send to bin', 'Apply'],
  ['---------', 'Delete selected books', 'Lend selected books', 'Go'],
  ['Choose', 'Approve', 'Delete', 'Apply'],
  ['批量操作', '编辑', '移至回收站', '应用'],
  ['请选择', '删除', '归档', '确定'],
  ['Mehrfachaktionen', 'Bearbeiten', 'In den Papierkorb', 'Übernehmen'],
])('the bulk menu "%s" is in no search form, and is sent at that option', async (prompt, one, other, apply) => {
  const rows = ['Leek broth', 'Plum tart'].map(
    (dish, id) => `<tr><td><input type=checkbox name=id[] value=${id}><td><a href=/${id}>${dish}</a>`,
  )
  const schema = await chromium.extract(`<meta charset=utf-8><form action=/list>
    <p style="text-align:right"><input type=search name=s aria-label=Keywords> <input type=submit value="Search recipes"></p>
    <select name=do><option value="">${prompt}<option>${one}<option>${other}</select> <input type=submit value=${apply}>
    <select name=course aria-label=Course><option value="">All courses<option>Soup</select> <input type=submit name=f value=Filter>
    <table><tr><th><input type=checkbox><th>Dish${rows.join('')}</table></form>`)
  const [form, ...others] = searchForms(schema)
  expect([outline(form), others]).toEqual([['Keywords: s', 'Course: course'], []])
  expect(form.submission.neutral).toEqual([{ name: 'do', value: '' }])
  expect(sent(schema, 'Keywords')).toBe('url /list?s=Emma&do=&course=')
})

test.each([
  [select('action', 'All actions', 'Create', 'Delete'), 'Apply'],
  [select('action', '', 'Create', 'Delete'), 'Search'],
  [select('action', '', 'Published', 'Draft', 'Trash'), 'Apply'],
])('a filter that lists actions is a condition: %s', async (menu, caption) => {
  const schema = await read(`<label>Event ${menu}</label> <button>${caption}</button>`)
  expect(schema.forms.map(outline)).toEqual([['Title: t', 'Author: a', 'Event: action']])
  expect(sent(schema)).toMatch(/^url /)
})
