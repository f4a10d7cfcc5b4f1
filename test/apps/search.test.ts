import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { formlens } from '../support/cli.ts'
import { APPS } from './apps.ts'
import type { App } from './host.ts'

describe.each(Object.entries(APPS))('%s', (_, start) => {
  let app: App
  beforeAll(async () => {
    app = await start()
  })
  afterAll(() => app?.stop())

  const signedIn = () => (app.storageState ? ['--storage-state', app.storageState] : [])
  const assignments = () => Object.entries(app.values).map(([label, value]) => `${label}=${value}`)

  async function printed(args: string[], options = {}) {
    const { stdout, stderr, code } = await formlens(args, options)
    expect(code, stderr).toBe(0)
    return stdout
  }

  const search = async (...args: string[]) =>
    JSON.parse(await printed(['search', '--format', 'json', '--pages', '9', ...signedIn(), app.url, ...args]))

  test("one search with a keyword and a filter gives the rows of the application's own answer", async () => {
    const { sites, records } = await search(...assignments())
    expect(records.map(({ title }) => title).sort()).toEqual(app.titles.toSorted())
    expect(sites).toMatchObject([{ status: 'ok', pages: 3 }])
    expect(new Set(records.map(({ url }) => url)).size).toBe(app.titles.length)
  })

  test('a search that finds nothing has no rows', async () => {
    const { sites, records } = await search('Search=zeppelin')
    expect([sites[0].status, records]).toEqual(['empty', []])
  })

  test('its request opens the first page of those rows', async () => {
    const schema = await printed(['extract', '--format', 'json', ...signedIn(), app.url])
    const { url, replay } = JSON.parse(await printed(['request', '-', ...assignments()], { input: schema }))
    const { records } = JSON.parse(await printed(['results', '--format', 'jsonl', ...signedIn(), url]))
    // MediaWiki lists a page under its title's matches and again under its text's.
    expect([replay, new Set(records.map((record) => record.url)).size]).toEqual(['url', 20])
    expect(app.titles).toEqual(expect.arrayContaining(records.map(({ title }) => title)))
  })

  test.runIf(start === APPS.Django)('without the sign-in, the search fails and says why', async () => {
    const { stdout, code } = await formlens(['search', '--format', 'json', app.url, ...assignments()])
    expect([code, JSON.parse(stdout).sites[0]]).toMatchObject([
      1,
      { status: 'failed', reason: expect.stringMatching(/sign in/) },
    ])
  })
})
