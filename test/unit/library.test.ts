import 'fake-indexeddb/auto'
import { beforeEach, describe, expect, test } from 'vitest'
import { correctedOf } from '../../src/corrections/apply.ts'
import { domainOf } from '../../src/corrections/saved-site.ts'
import { openLibrary } from '../../src/extension/library/database.ts'
import { correctDomain, deleteSites } from '../../src/extension/library/edit.ts'
import { allSites, savedDomains } from '../../src/extension/library/read.ts'
import { saveForms } from '../../src/extension/library/save.ts'
import { changeSite } from '../../src/extension/unified/change-site.ts'
import { amending, pageWith } from '../support/library.ts'

const SHOP = 'https://shop.test/'
const FIELDS = { ti: 'Title', au: 'Autor', pb: 'Publisher', is: 'ISBN' }

const correctAttribute = (site, position: number, amendment) => changeSite(site, amending(position, amendment))
const save = async (page, form = 0) => (await saveForms([{ page, form }])).counts
const only = async () => {
  const sites = await allSites()
  expect(sites).toHaveLength(1)
  return sites[0]
}
const labelsOf = (site) => correctedOf(site).form.attributes.map(({ label }) => label)

beforeEach(async () => {
  await (await openLibrary()).clear('sites')
  await save(pageWith(SHOP, FIELDS))
})

describe('a correction', () => {
  beforeEach(async () => correctAttribute(await only(), 1, { label: 'Author' }))

  test('leaves what was extracted as it is, and can be taken back', async () => {
    const site = await only()
    expect(labelsOf(site)[1]).toBe('Author')
    expect(site.reading.schema.attributes[1].label).toBe('Autor')
    await correctAttribute(site, 1, { label: undefined })
    expect((await only()).corrections.attributes).toEqual([])
  })

  test.each([
    ['moved', { kw: 'Keyword', pb: 'Publisher', au: 'Autor', ti: 'Title' }, 2],
    ['relabelled', { ti: 'Title', au: 'Writer', pb: 'Publisher' }, 1],
    ['renamed', { writer: 'Autor', ti: 'Title', pb: 'Publisher' }, 0],
  ])('follows its field when that is %s', async (_, fields, position) => {
    await save(pageWith(SHOP, fields))
    expect(labelsOf(await only())).toEqual(Object.values(fields).with(position, 'Author'))
  })

  test('waits while its field is gone, and goes to no other', async () => {
    await save(pageWith(SHOP, { ti: 'Title', yr: 'Year', pb: 'Publisher', is: 'ISBN' }))
    expect(labelsOf(await only())).not.toContain('Author')
    await save(pageWith(SHOP, FIELDS))
    expect(labelsOf(await only())[1]).toBe('Author')
  })

  test('made on a stale view keeps the others, and reaches the field that was meant', async () => {
    const stale = await only()
    await save(pageWith(SHOP, { kw: 'Keyword', ...FIELDS }))
    await Promise.all([
      correctAttribute(stale, 0, { label: 'Book title' }),
      correctAttribute(stale, 1, { match: null }),
      correctDomain([stale.id], 'rare books'),
    ])
    const site = await only()
    expect(labelsOf(site)).toEqual(['Keyword', 'Book title', 'Author', 'Publisher', 'ISBN'])
    expect(correctedOf(site).placed.get(2).match).toBeNull()
    expect(await savedDomains()).toEqual(['rare books'])
  })

  test('comes back with its site when a delete is undone, even if the page was saved again meanwhile', async () => {
    const before = await only()
    const undo = await deleteSites([before.id])
    expect(await allSites()).toEqual([])
    await undo()
    expect(await only()).toEqual(before)

    const undoAgain = await deleteSites([before.id])
    await save(pageWith(SHOP, FIELDS))
    await undoAgain()
    expect(labelsOf(await only())[1]).toBe('Author')
  })

  test('of this library wins over that of an imported one, whose others are added', async () => {
    const ours = await only()
    await correctAttribute(ours, 1, { label: 'Writer' })
    await correctAttribute(ours, 2, { label: 'Press' })
    const theirs = await only()
    await (await openLibrary()).clear('sites')
    await saveForms([], [ours])
    expect((await saveForms([], [theirs])).counts).toEqual({ added: 0, updated: 1, differing: 1 })
    expect(labelsOf(await only())).toEqual(['Title', 'Author', 'Press', 'ISBN'])
  })
})

test('a corrected domain survives a new reading', async () => {
  await correctDomain([(await only()).id], null)
  await save(pageWith(SHOP, FIELDS, { domain: 'music' }))
  expect(domainOf(await only())).toBeNull()
})

test('the same form on a result page is the same site, at the address of its search page', async () => {
  expect(await save(pageWith(`${SHOP}search?ti=`, FIELDS))).toMatchObject({ added: 0, updated: 1 })
  expect((await only()).reading.url).toBe(SHOP)
})

test('another form at the same address is another site', async () => {
  await save(pageWith(SHOP, { city: 'City', in: 'Check-in' }))
  const page = pageWith(SHOP, FIELDS)
  page.forms.push(...pageWith(SHOP, { ...FIELDS, yr: 'Year' }).forms)
  await save(page, 1)
  await save(page, 0)
  expect(await allSites()).toHaveLength(3)
})

test('a change that fails half-way changes nothing', async () => {
  const before = await only()
  await expect(correctDomain([before.id, 'deleted meanwhile'], 'music')).rejects.toThrow('no longer in the library')
  expect(await only()).toEqual(before)
})
