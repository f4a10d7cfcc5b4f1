import 'fake-indexeddb/auto'
import { beforeEach, expect, test } from 'vitest'
import { openLibrary } from '../../src/extension/library/database.ts'
import { deleteSites, renameSite } from '../../src/extension/library/edit.ts'
import { allSites } from '../../src/extension/library/read.ts'
import { saveForms } from '../../src/extension/library/save.ts'
import { pageWith } from '../support/library.ts'

const FIELDS = { ti: 'Title', au: 'Author', pb: 'Publisher' }
const MORE = { ...FIELDS, yr: 'Year' }

/** A null among the `hidden` values is withheld. */
function page(url: string, action: string | null, { fields = FIELDS, hidden = {}, replay = 'url', title = '' } = {}) {
  const made = pageWith(url, fields, { action: action && new URL(action, url).href })
  const [{ controls, submission }] = made.forms
  for (const [name, value] of Object.entries(hidden))
    controls.push({ ...controls[0], id: name, name, type: 'hidden', ...(value === null ? { token: true } : { value }) })
  submission.replay = action ? replay : 'browser'
  return { ...made, title }
}

/** A box with facets that join it. They ask much more than the box, and go to an address of their own. */
function faceted(url: string, fields: Record<string, string> = MORE) {
  const box = page(url, '/s', { fields: BOX })
  const [facets] = JSON.parse(JSON.stringify(page(url, url, { fields }).forms).replace(/"c(\d+)"/g, '"f$1"'))
  return { ...box, forms: [...box.forms, { ...facets, joins: box.forms[0].controls[0].id }] }
}

const BOX = { q: 'Words' }
const A = 'https://a.test'
const ONE_SITE = {
  'a folder, then the one file': [page('file:///shops/a/s.html', `${A}/s`), page('file:///s.html', `${A}/s`)],
  'the same with a relative action': [page('file:///shops/s.html', 'go.php'), page('file:///s.html', 'go.php')],
  'a changed copy of a file': [page('file:///s.html', '/s'), page('file:///s.html', '/s', { fields: MORE })],
  'a file whose host is now known': [page('file:///s.html', '/s'), page('file:///s.html', `${A}/s`)],
  'a file and its live page': [page('file:///s.html', `${A}/s`), page(`${A}/find`, '/s')],
  'another title, and no query': [page(`${A}/find?from=nav`, '/s', { title: 'Find - A' }), page(`${A}/find`, '/s')],
  'with and without www': [page('http://www.a.test/', '/s'), page(`${A}/`, '/s')],
  'a shortened address': [page(`${A}/find/ann`, null), page(`${A}/find`, null)],
  'a value that is now withheld': [
    page(`${A}/find`, '/s', { hidden: { user: '17' } }),
    page(`${A}/find`, '/s', { hidden: { user: null }, replay: 'token' }),
  ],
  'a result page with more state and a filter': [
    page(`${A}/find`, '/s', { hidden: { page: '1', user: '17' } }),
    page(`${A}/s`, '/s', { fields: MORE, hidden: { page: '2', user: null }, replay: 'token' }),
  ],
  'a box, and the box with its facets': [page(`${A}/find`, '/s', { fields: BOX }), faceted(`${A}/find`)],
  'facets, and the box with them': [page(`${A}/find`, '/find', { fields: MORE }), faceted(`${A}/find`)],
  'a box, and its results with facets': [page(`${A}/`, '/s', { fields: BOX }), faceted(`${A}/s`)],
  'the box in every header': [page(`${A}/one`, '/s'), page(`${A}/two`, '/s')],
}
const TWO_SITES = {
  'files of one name from two shops': [page('file:///s.html', `${A}/s`), page('file:///s.html', 'https://b.test/s')],
  'the same with relative actions': [
    page('file:///s.html', '/s', { fields: MORE }),
    page('file:///s.html', '/s', { fields: { ...FIELDS, is: 'ISBN' } }),
  ],
  'two departments under one box': [faceted(`${A}/books`), faceted(`${A}/toys`, { age: 'Age' })],
  'a box, and a department under it': [page(`${A}/`, '/s', { fields: BOX }), faceted(`${A}/books`)],
  'files in two folders': [page('file:///a/s.html', '/s'), page('file:///b/s.html', '/s')],
  'two ports': [page('http://a.test:81/', '/s'), page('http://a.test:82/', '/s')],
  'two repositories': [page(`${A}/x/issues`, 'issues'), page(`${A}/y/issues`, 'issues')],
  'the same at a shortened address': [page(`${A}/`, '/x/issues'), page(`${A}/`, '/y/issues')],
  'the same by script': [page(`${A}/x/issues`, null), page(`${A}/y/issues`, null)],
  'the same by route': [page(`${A}/#/x/issues`, null), page(`${A}/#/y/issues`, null)],
  'the same by parameter': [page(`${A}/?project=x`, null), page(`${A}/?project=y`, null)],
  'the same by hidden value': [
    page(`${A}/`, '/s', { hidden: { p: 'x' } }),
    page(`${A}/`, '/s', { hidden: { p: 'y' } }),
  ],
  'the same by withheld value': [
    page(`${A}/x`, '/s', { hidden: { id: null } }),
    page(`${A}/y`, '/s', { hidden: { id: null } }),
  ],
  'a site and a part of it': [page(`${A}/`, '/'), page(`${A}/blog/`, '/blog/')],
  'Flights and Hotels': [
    page(`${A}/`, null, { fields: { from: 'From', to: 'To', n: 'Adults' } }),
    page(`${A}/`, null, { fields: { city: 'City', in: 'Check-in', n: 'Adults' } }),
  ],
}

const save = (page, form = 0) => saveForms([{ page, form }])
const clear = async () => (await openLibrary()).clear('sites')
beforeEach(clear)

const WAYS = {
  async saving(first, second) {
    await save(first)
    await save(second)
  },
  async importing(first, second) {
    await save(second)
    const exported = await allSites()
    await clear()
    await save(first)
    await saveForms([], exported)
  },
  async undoing(first, second) {
    await save(first)
    const undo = await deleteSites((await allSites()).map(({ id }) => id))
    await save(second)
    await undo()
  },
}

for (const [way, bring] of Object.entries(WAYS)) {
  for (const [sites, cases] of [
    [1, ONE_SITE],
    [2, TWO_SITES],
  ] as const) {
    test.each(Object.entries(cases))(`${way} gives ${sites}: %s`, async (_, [first, second]) => {
      await bring(first, second)
      expect(await allSites()).toHaveLength(sites)
    })
  }

  test(`${way} keeps the address of the search page, not of its results`, async () => {
    await bring(page(`${A}/s/advanced`, '/s'), page(`${A}/s`, '/s'))
    expect((await allSites()).map(({ reading }) => reading.url)).toEqual([`${A}/s/advanced`])
  })
}

test('two like forms of one page stay two through an export and an undone delete', async () => {
  const both = page(`${A}/`, '/s')
  both.forms.push(...page(`${A}/`, '/s', { fields: MORE }).forms)
  await saveForms([0, 1].map((form) => ({ page: both, form })))
  const sites = await allSites()
  expect(sites).toHaveLength(2)
  await clear()
  await saveForms([], sites)
  for (const undo of [await deleteSites([sites[0].id]), await deleteSites([sites[1].id])]) await undo()
  expect(await allSites()).toEqual(sites)
})

test("an imported site that has another site's id does not replace it", async () => {
  await save(page(`${A}/`, '/s'))
  const [ours] = await allSites()
  const reading = { ...ours.reading, url: 'https://b.test/', schema: page('https://b.test/', '/s').forms[0] }
  for (const _ of [1, 2]) await saveForms([], [{ ...ours, readAt: ours.readAt + 1, reading }])
  expect((await allSites()).map(({ reading }) => reading.url).sort()).toEqual([`${A}/`, 'https://b.test/'])
})

test('a name lasts through a new reading, and a file keeps its folder', async () => {
  await saveForms([{ page: page('file:///shops/s.html', '/s'), form: 0, name: 'Corner shop' }])
  await save(page('file:///s.html', '/s', { fields: MORE }))
  const [{ id, corrections, reading }] = await allSites()
  expect([corrections.name, reading.url, reading.schema.attributes.length]).toEqual([
    'Corner shop',
    'file:///shops/s.html',
    4,
  ])
  await renameSite(id, '')
  expect((await allSites())[0].corrections.name).toBeUndefined()
})

test('a batch counts a site once, however many of its pages show it', async () => {
  const { counts } = await saveForms(
    ['one', 'two', 'three'].map((path) => ({ page: page(`${A}/${path}`, '/s'), form: 0 })),
  )
  expect(counts).toMatchObject({ added: 1, updated: 0 })
})

test('a site keeps its facets, whichever of the search page and the result page is saved last', async () => {
  const [box, results] = [page(`${A}/`, '/s', { fields: BOX }), faceted(`${A}/s`)]
  for (const reading of [box, results, box]) await saveForms([{ page: reading, form: 0 }])
  expect((await allSites()).map(({ reading }) => reading.schema.attributes.length)).toEqual([5])
})
