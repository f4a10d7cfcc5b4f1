import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { startDemoServer } from '../../src/demo/server.ts'
import { bookSites } from '../../src/demo/sites/books.ts'
import { printLibraryFile } from '../../src/schema/library-file.ts'
import { formlens, jsonLines, tempFolder } from '../support/cli.ts'
import { BOOK_QUESTION, BOOK_TITLES, bookAddresses, offersIn, stockOf, titlesBySite } from '../support/demo-books.ts'
import { api, titlesOf, useSearching } from '../support/searching.ts'
import { seedShop, titlesFor } from '../support/seed-shops.ts'

const { saved } = useSearching()

async function search(...args: string[]) {
  const run = await formlens(['search', '--format', 'json', '--pages', '20', ...args])
  return { ...run, found: JSON.parse(run.stdout || 'null') }
}

const fileOf = (content: string) => join(tempFolder({ 'source.json': content }), 'source.json')

describe('the five demo bookshops', () => {
  let demo: Awaited<ReturnType<typeof startDemoServer>>
  beforeAll(async () => {
    demo = await startDemoServer()
  })
  afterAll(() => demo.close())

  test('give exactly their rows over several pages, with the offers of one book together', async () => {
    const { found, code } = await search(...bookAddresses(demo.url), 'Author=Dickens')
    const slugs = bookSites.map(({ slug }) => slug)
    expect(offersIn(found, demo.url)).toEqual(stockOf(slugs, ({ author }) => author.includes('Dickens')))
    expect(found.sites.filter(({ status, pages }) => status !== 'ok' || pages < 2)).toEqual([])
    expect(code).toBe(0)
  }, 120_000)

  test("still answer beside two that are broken, and take any one's own label", async () => {
    const [first, , third, fourth] = bookAddresses(demo.url)
    const [refusing, silent] = [
      await seedShop({ '/': () => 503 }),
      await seedShop({ '/find': () => ({ to: '/find' }) }),
    ]
    const { found, code, stderr } = await search(
      first,
      refusing.origin,
      third,
      fourth,
      `${silent.origin}/find`,
      `Written by=${BOOK_QUESTION.Author}`,
    )
    expect(titlesBySite(found)).toEqual([BOOK_TITLES[0], [], BOOK_TITLES[2], BOOK_TITLES[3], []])
    expect(found.sites.map(({ cause }) => cause)).toEqual([
      undefined,
      'http-error',
      undefined,
      undefined,
      'unreachable',
    ])
    expect(stderr).toContain(`${refusing.origin}: failed: The site answered with HTTP error 503.`)
    expect(code).toBe(1)
  }, 120_000)
})

test('takes schemas, a unified interface and a library with its corrections', async () => {
  const pages = [await saved(await seedShop()), await saved(await seedShop())]
  const label = { target: { names: ['q'], label: 'Keyword', nth: 0 }, label: 'Plant' }
  const sites = pages.map((page, at) => ({
    ...{ id: `site ${at}`, savedAt: 0, readAt: 0, reading: api.siteOf(page) },
    corrections: { domain: at ? 'books' : 'seeds', attributes: [label] },
  }))
  const twice = [...titlesFor('Jade'), ...titlesFor('Jade')]
  for (const document of [pages, api.unify(pages)])
    expect(titlesOf((await search(fileOf(JSON.stringify(document)), 'Keyword=Jade')).found)).toEqual(twice)

  const library = fileOf(printLibraryFile(sites))
  expect((await search(library, 'Plant=Jade')).stderr).toContain('--domain. Its domains: seeds, books.')
  expect(titlesOf((await search(library, '--domain', 'seeds', 'Plant=Jade')).found)).toEqual(titlesFor('Jade'))
}, 120_000)

test('prints a table, JSON Lines and CSV, from an address that has an equals sign', async () => {
  const { origin } = await seedShop()
  const printed = (...args: string[]) =>
    formlens(['search', `${origin}/?lang=en`, 'Keyword=bean', '--pages', '1', ...args])
  const table = await printed()
  expect(table.stdout).toMatch(/^Title .*Link\nAmber bean +2\.5 USD .*http:\S+\/seed\/1\n/)
  expect(table.stderr).toContain('5 rows of 14. Stopped after 1 page: raise --pages for more')
  expect(jsonLines((await printed('-f', 'jsonl')).stdout).map(({ title }) => title)).toEqual(
    titlesFor('bean').slice(0, 5),
  )
  expect((await printed('-f', 'csv')).stdout).toContain('"Amber bean","2.5","USD"')
}, 120_000)

test.each([
  ['Colour=red', 'Unknown label "Colour". Labels: "Keyword", "Season".'],
  ['Season=Winter', '"Spring", "Autumn".'],
])('%s is an error that lists what would do, and nothing is searched', async (value, message) => {
  const shop = await seedShop()
  expect(await search(shop.origin, value)).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining(message),
  })
  expect(shop.requests.join()).not.toContain('/find')
})

test.each([
  [['Keyword=bean'], 'Nothing to search'],
  [['seeds.test/find', 'Keyword=bean'], 'must be given with its http://'],
  [['missing.json', 'Keyword=bean'], 'missing.json: no such file'],
])('%s is refused', async (args, message) => {
  expect(await search(...args)).toMatchObject({ code: 1, stderr: expect.stringContaining(message) })
})
