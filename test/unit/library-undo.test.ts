import 'fake-indexeddb/auto'
import fc from 'fast-check'
import { beforeEach, describe, expect, test } from 'vitest'
import { correctedOf } from '../../src/corrections/apply.ts'
import { domainOf } from '../../src/corrections/saved-site.ts'
import { openLibrary } from '../../src/extension/library/database.ts'
import { correctDomain, deleteSites, renameSite } from '../../src/extension/library/edit.ts'
import { allSites } from '../../src/extension/library/read.ts'
import { saveForms } from '../../src/extension/library/save.ts'
import { changeSite } from '../../src/extension/unified/change-site.ts'
import { unifySites } from '../../src/unify/unify-sites.ts'
import { amending, pageWith } from '../support/library.ts'

const shop = (host: string, more = {}) => pageWith(`https://${host}.test/`, { ti: 'Title', au: 'Author', ...more })
const SHOPS = [shop('a', { x: 'Quux' }), shop('b', { y: 'Zorblat' }), shop('c')]
const correctAttribute = (site, position: number, amendment) => changeSite(site, amending(position, amendment))
const save = (...pages) => saveForms(pages.map((page) => ({ page, form: 0 })))
const idsOf = (sites) => sites.map(({ id }) => id)
const siteAt = async (host: string) => (await allSites()).find(({ reading }) => reading.url.includes(`//${host}.`))
const clear = async () => (await openLibrary()).clear('sites')

async function reset() {
  await clear()
  await save(...SHOPS)
}
beforeEach(reset)

test('any run of changes, undone from the last, gives back the library', async () => {
  const changes = [
    async (_, n) => (await save(shop('abcde'[n], { [`f${n}`]: 'Year' }), shop('f'))).undo,
    (sites, n) => deleteSites(idsOf(sites.slice(n % 3))),
    (sites, n) => correctDomain(idsOf(sites.slice(n % 2)), ['music', null, undefined][n % 3]),
    (sites, n) => sites[n] && renameSite(sites[n].id, `Shop ${n}`),
    (sites, n) => sites[0] && correctAttribute(sites[0], n % 2, n > 2 ? { match: null } : { label: `Label ${n}` }),
    (sites, n) => sites[0] && correctAttribute(sites[0], n % 2, n > 2 ? { dropped: true } : { type: 'number' }),
    (sites) => sites[0] && changeSite(sites[0], { action: 'join', control: 'c0', with: 'c1', as: 'range' }),
    async (_, __, backup) => (await saveForms([], backup)).undo,
  ]
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(fc.constantFrom(...changes), fc.nat(4)), { maxLength: 8 }), async (steps) => {
      await reset()
      const start = await allSites()
      const undos = []
      for (const [change, n] of steps) undos.unshift(await change(await allSites(), n, start))
      for (const undo of undos.filter(Boolean)) expect(await undo()).toBe(0)
      expect(await allSites()).toEqual(start)
    }),
    { seed: 13, numRuns: 60 },
  )
})

test('undoing a move keeps a later move, label and delete', async () => {
  const [a, b, c] = await allSites()
  const undo = await correctDomain([a.id, b.id, c.id], 'music')
  await correctDomain([a.id], 'jobs')
  await correctAttribute(b, 0, { label: 'Name' })
  await deleteSites([c.id])
  expect(await undo()).toBe(1)
  const sites = await allSites()
  expect(sites.map(domainOf)).toEqual(['jobs', 'books'])
  expect(correctedOf(sites[1]).form.attributes[0].label).toBe('Name')
})

test('undoing a save gives back old readings, and keeps a new site that has been worked on', async () => {
  const before = await siteAt('a')
  const { undo } = await save(shop('a', { z: 'Year' }), shop('d'), shop('e'))
  await renameSite((await siteAt('d')).id, 'Mine')
  expect(await undo()).toBe(1)
  expect([await siteAt('a'), (await siteAt('d')).corrections.name, await siteAt('e')]).toEqual([
    before,
    'Mine',
    undefined,
  ])
})

test('a backup keeps what was changed since, until it is restored, which can be undone too', async () => {
  const backup = await allSites()
  await correctDomain(idsOf(backup.slice(1)), 'music')
  const moved = await allSites()
  const { counts, restore } = await saveForms([], backup)
  expect([counts.differing, await allSites()]).toEqual([2, moved])
  const undo = await restore()
  expect(await allSites()).toEqual(backup)
  await undo()
  expect(await allSites()).toEqual(moved)
})

describe('a match', () => {
  const amend = async (host: string, position: number, amendment) =>
    correctAttribute(await siteAt(host), position, amendment)
  /** The attributes in one field with a.test's Quux. */
  async function matched() {
    const places = unifySites(await allSites(), 'books').attributes.map(({ members }) =>
      members.map(({ url, attribute }) => `${new URL(url).host[0]}${attribute}`).sort(),
    )
    return places.find((members) => members.includes('a2'))
  }
  beforeEach(() => amend('a', 2, { match: 'zorblat' }))

  test.each([{ label: 'Wibble' }, { label: 'Publisher' }, { match: null }])(
    'follows its peer through %o',
    async (change) => {
      await amend('b', 2, change)
      expect(await matched()).toEqual(['a2', 'b2'])
    },
  )

  test('follows its peer when the page relabels and moves it', async () => {
    await save(pageWith('https://b.test/', { y: 'Wibble', ti: 'Title', au: 'Author' }))
    expect(await matched()).toEqual(['a2', 'b0'])
  })

  test('stays with most of its field when one leaves', async () => {
    await amend('a', 2, { match: 'author' })
    await amend('a', 1, { label: 'Publisher' })
    expect(await matched()).toEqual(['a2', 'b1', 'c1'])
  })

  test('holds when two are matched to each other', async () => {
    await amend('b', 2, { match: 'zorblat' })
    await amend('b', 2, { label: 'Wibble' })
    expect(await matched()).toEqual(['a2', 'b2'])
  })

  test('follows a peer that has another id after an import or an undo', async () => {
    const exported = await allSites()
    await reset()
    await saveForms([], exported)
    const undo = await deleteSites([(await siteAt('b')).id])
    await save(SHOPS[1])
    await undo()
    await amend('b', 2, { label: 'Wibble' })
    expect(await matched()).toEqual(['a2', 'b2'])
  })
})
