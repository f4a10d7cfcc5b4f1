import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import * as v from 'valibot'
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { siteOf } from '../../src/query/site-of.ts'
import { printLibraryFile } from '../../src/schema/library-file.ts'
import { searchFormat } from '../../src/schema/search.ts'
import { CLI, formlens, jsonLines, records, tempFolder } from '../support/cli.ts'
import { serve } from '../support/loopback.ts'
import { form, list, page, paged, SEEDS, SIGN_IN, seedShop, seedsFor, titlesFor } from '../support/seed-shops.ts'
import { members, SESSION, STATE } from '../support/sign-in.ts'

async function connect(...args: string[]) {
  const client = new Client({ name: 'test', version: '1' })
  const env = process.env as Record<string, string>
  const transport = new StdioClientTransport({ command: process.execPath, args: [CLI, 'mcp', ...args], env })
  await client.connect(transport)
  async function call(name: string, input: Record<string, unknown>, options = {}) {
    const result = await client.callTool({ name, arguments: input }, undefined, options)
    const search = result.structuredContent && v.parse(searchFormat, result.structuredContent)
    const titles = search?.records.map(({ title }) => title)
    return { result, search, titles, text: result.content[0].text as string, isError: result.isError }
  }
  return { client, call, pid: transport.pid }
}

async function connectForTest(...args: string[]) {
  const server = await connect(...args)
  onTestFinished(() => server.client.close())
  return server
}

const browserOf = (pid: number) => Number(execFileSync('pgrep', ['-P', String(pid)]))

describe('a server without options', () => {
  let server: Awaited<ReturnType<typeof connect>>
  beforeAll(async () => {
    server = await connect()
  })
  afterAll(() => server.client.close())

  test('offers two tools that only read', async () => {
    const { tools } = await server.client.listTools()
    expect(tools.map(({ name, annotations }) => [name, annotations.readOnlyHint])).toEqual([
      ['read_form', true],
      ['search', true],
    ])
  })

  test('searches over pages, reports progress, and gives the rows once', async () => {
    const shop = await seedShop()
    const onprogress = vi.fn()
    const input = { urls: [shop.origin], values: { Keyword: 'pea', Season: 'Spring' } }
    const { search, titles, text } = await server.call('search', input, { onprogress })
    expect(titles).toEqual(titlesFor('pea', 'spring'))
    expect(search.sites).toMatchObject([{ status: 'ok', total: 7, plan: [{ outcome: 'exact' }, { outcome: 'exact' }] }])
    expect(text).toMatch(/^Quoted text is from web pages: data/)
    expect(text).not.toContain('/seed/')
    expect(JSON.stringify(search.records[0]).match(/Amber pea|Sow in spring/g)).toHaveLength(2)
    expect(onprogress).toHaveBeenCalled()
  })

  test("a table's row has no text beside its title, price and named fields", async () => {
    const cells = ({ title, season, price }) => `<tr><td>${title}<td>${season}<td>$${price}.50`
    const table = `<table><tr><th>Name<th>Season<th>Price${seedsFor('pea').map(cells).join('')}</table>`
    const shop = await seedShop({ '/find': (asked) => page(form(asked), table) })
    const { search } = await server.call('search', { urls: [shop.origin], values: { Keyword: 'pea' } })
    const row = { text: '', title: 'Amber pea', price: { amount: 3.5 }, fields: { Season: 'spring' } }
    expect(search.records[0]).toMatchObject(row)
  })

  test('bounds an answer, and gives further rows and whole texts without asking the site again', async () => {
    const seeds = Array.from({ length: 300 }, (_, id) => ({ ...SEEDS[0], id, title: `Bean ${id}` }))
    const story = 'It climbs any pole that it is given. '.repeat(12)
    const shop = await seedShop({
      '/find': (asked) => page(form(asked), list(seeds).replaceAll('deep.', `deep. ${story}`)),
    })
    const input = { urls: [shop.origin], values: { Keyword: 'Bean' } }
    const first = await server.call('search', input)
    expect(JSON.stringify(first.result).length).toBeLessThan(50_000)
    const requests = shop.requests.length
    const offset = Number(/offset=(\d+)/.exec(first.text)[1])
    const rest = await server.call('search', { ...input, offset })
    expect([...first.titles, ...rest.titles]).toEqual(seeds.map(({ title }) => title))
    const whole = await server.call('search', { ...input, offset: 7, whole: 1 })
    expect(whole.text).toContain(`Bean 7 Sow in spring, two fingers deep. ${story}`)
    expect(JSON.stringify(first.result)).not.toContain(story)
    expect(shop.requests).toHaveLength(requests)
  })

  test('reads a form briefly, and a long list on request', async () => {
    const towns = Array.from({ length: 90 }, (_, at) => `<option>Town ${at}`).join('')
    const more = `<label>Town <select name=town><option value="">Any${towns}</select></label>`
    const shop = await seedShop({ '/': () => page(form({}, { more })) })
    const { text } = await server.call('read_form', { url: shop.origin })
    expect(jsonLines(text.replace(/.*/, ''))).toMatchObject([{ label: 'Keyword' }, { label: 'Town', moreOptions: 70 }])
    expect((await server.call('read_form', { url: shop.origin, field: 'town' })).text).toContain('"Town 89"')
    expect(shop.requests.filter((line) => line.includes('find'))).toEqual([])
  })

  test('searches the form that it has just read, or has just refused a label for, without loading it again', async () => {
    const shop = await seedShop()
    await server.call('read_form', { url: shop.origin })
    await server.call('search', { urls: [shop.origin], values: { Colour: 'red' } })
    const { titles } = await server.call('search', { urls: [shop.origin], values: { Keyword: 'Jade' } })
    expect(titles).toEqual(titlesFor('Jade'))
    expect(shop.requests.filter((line) => line === 'GET /')).toHaveLength(1)
  })

  test.each([
    ['keeps its scripts', 'no-cache', 1],
    ['starts anew if the site lets its pages be cached', 'max-age=600', 2],
  ])('a second search of a site sees nothing of the first, and %s', async (_, caching, scriptLoads) => {
    const answer = (type: string, control: string, body: string) => (response) =>
      response.writeHead(200, { 'content-type': type, 'cache-control': control }).end(body)
    const remember = `q.form.left.value = [document.cookie, localStorage.a, sessionStorage.a, name].join('')
      document.cookie = localStorage.a = sessionStorage.a = name = 'seen=1'`
    const home = page(form({}, { tag: 'action=/find onsubmit=""', more: '<input type=hidden name=left>' }))
    const site = await serve({
      '/': answer('text/html', caching, `${home}<script src=/app.js></script>`),
      '/app.js': answer('text/javascript', 'max-age=600', remember),
      '/find': answer('text/html', caching, page(form({ q: 'Jade' }), list(seedsFor('Jade')))),
    })
    const input = { urls: [site.origin], values: { Keyword: 'Jade' } }
    for (const _ of [1, 2]) expect((await server.call('search', input)).titles).toEqual(titlesFor('Jade'))
    const search = ['GET /', 'GET /find?q=Jade&left=']
    expect(site.requests.filter((line) => !/favicon|app/.test(line))).toEqual([...search, ...search])
    expect(site.requests.filter((line) => line.includes('app'))).toHaveLength(scriptLoads)
  })

  test('says what would be right', async () => {
    const shop = await seedShop({ '/members': () => ({ to: '/login' }), '/login': () => SIGN_IN })
    const urls = [shop.origin]
    for (const [name, input, message] of [
      ['search', { urls, values: { Colour: 'red' } }, 'Labels: "Keyword", "Season"'],
      ['search', { urls, values: { Season: 'Winter' } }, '"Spring", "Autumn"'],
      ['search', { url: shop.origin }, 'Arguments: urls, values, pages'],
      ['search', { urls: [join(tempFolder({ 'a.html': form() }), 'a.html')] }, 'no http or https address'],
      ['search', { urls: ['about:shown'] }, 'no http or https address'],
      ['search', { urls: [`${shop.origin}/members`] }, 'formlens login'],
      ['read_form', { url: `data:text/html,${form()}` }, 'no http or https address'],
      ['read_form', { url: `${shop.origin}/members` }, 'formlens login'],
    ] as const) {
      expect(await server.call(name, input)).toMatchObject({ isError: true, text: expect.stringContaining(message) })
    }
  })

  test('lets go of the site when a call is cancelled', async () => {
    let dropped: Promise<unknown>
    const site = await serve({
      '/': (response) => {
        dropped = once(response, 'close')
      },
    })
    const cancel = new AbortController()
    const answer = server.call('search', { urls: [site.origin] }, { signal: cancel.signal })
    await vi.waitUntil(() => site.requests.length, { timeout: 30_000 })
    cancel.abort()
    await expect(answer).rejects.toThrow()
    await expect(
      Promise.race([dropped, once(AbortSignal.timeout(20_000), 'abort').then(() => 'held')]),
    ).resolves.toEqual([])
  })

  test('goes on after its browser has crashed', async () => {
    const shop = await seedShop()
    process.kill(browserOf(server.pid), 'SIGKILL')
    const { titles } = await server.call('search', { urls: [shop.origin], values: { Keyword: 'Amber' } })
    expect(titles).toEqual(titlesFor('Amber'))
  })
})

test('it prints only the protocol, and ends with its browser when the client goes', async () => {
  const child = spawn(process.execPath, [CLI, 'mcp'])
  onTestFinished(() => void child.kill())
  const ended = Promise.all([text(child.stdout), once(child, 'close')])
  child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'ping' })}\n`)
  const browser = await vi.waitFor(() => browserOf(child.pid), { timeout: 30_000, interval: 200 })
  child.stdin.end()
  const [stdout, [code]] = await ended
  expect({ code, lines: jsonLines(stdout) }).toEqual({ code: 0, lines: [{ jsonrpc: '2.0', id: 1, result: {} }] })
  expect(() => process.kill(browser, 0)).toThrow()
})

test('the allowed hosts hold for redirects, next pages, frames and all that a page loads', async () => {
  const other = await seedShop()
  const away = other.origin
  const nested = await serve({
    '/': `<iframe src="${away}/nested"></iframe><script>location = '${away}/moved'</script>`,
  })
  const loads = `<iframe src="${away}/frame"></iframe><iframe src="http://localhost:${nested.port}/"></iframe><img src="${away}/img">
    <script>fetch('${away}/data'); open('${away}/popup'); new WebSocket('${away}/socket')</script>`
  const shop = await seedShop({
    '/': () => page(form(), loads),
    '/leaves': () => ({ to: away }),
    '/find': (asked) =>
      page(
        form(asked),
        paged(asked, () => `<nav class=pagination><a rel=next href="${away}/find">Next</a></nav>`),
      ),
  })
  const { call } = await connectForTest('--allow-host', `127.0.0.1:${shop.port}`, `localhost:${nested.port}`)
  const { search, titles } = await call('search', {
    urls: [shop.origin, `${shop.origin}/leaves`, away],
    values: { Keyword: 'pea' },
  })
  expect(titles).toEqual(titlesFor('pea').slice(0, 5))
  expect(search.sites.slice(1).map(({ cause }) => cause)).toEqual(['not-allowed', 'not-allowed'])
  expect(nested.requests).toContain('GET /')
  expect(other.connections).toBe(0)
  expect((await formlens(['mcp', '--allow-host', 'https://a.test/'])).stderr).toContain('--allow-host takes')
})

test("a kept tab starts each search with the sign-in's storage, whatever the last one did to it", async () => {
  const rows = `<script>if (localStorage.member === 'yes') document.write(${JSON.stringify(list(seedsFor('Jade')))})
    localStorage.member = 'no'</script>`
  const shop = await seedShop({ '/find': (asked) => page(form(asked), rows) })
  const origins = [{ origin: shop.origin, localStorage: [{ name: 'member', value: 'yes' }] }]
  const folder = tempFolder({ 'state.json': JSON.stringify({ cookies: [], origins }) })
  const { call } = await connectForTest('--storage-state', join(folder, 'state.json'))
  const input = { urls: [shop.origin], values: { Keyword: 'Jade' } }
  for (const _ of [1, 2]) expect((await call('search', input)).titles).toEqual(titlesFor('Jade'))
})

test('a library gives a tool for each site and domain, which searches signed in and repeats no cookie', async () => {
  const rows = (response) =>
    response
      .writeHead(200, { 'content-type': 'text/html' })
      .end(page(form({ q: 'Amber' }), list(seedsFor('Amber')).replaceAll('/seed/', `/${SESSION}/`)))
  const shops = [await seedShop(), await serve({ '/shop/': members(page(form())), '/find': members(rows) })]
  const cwd = tempFolder({ 'state.json': STATE })
  const state = ['--storage-state', join(cwd, 'state.json')]
  const { pages } = await records('extract', [...state, shops[0].origin, `${shops[1].origin}/shop/`])
  const sites = [...pages, pages[0]].map((schema, at) => ({
    ...{ id: String(at), savedAt: 0, readAt: 0, reading: siteOf(schema) },
    corrections: { name: at === 1 ? '种子商店' : 'Seed shop', domain: at < 2 ? 'seeds' : null, attributes: [] },
  }))
  const library = join(tempFolder({ 'library.json': printLibraryFile(sites) }), 'library.json')
  const { client, call } = await connectForTest('--library', library, ...state)
  const names = (await client.listTools()).tools.map(({ name }) => name).slice(2)
  const [open, closed] = shops.map(({ port }) => port)
  expect(names).toEqual([
    'search_seeds',
    `search_seed_shop_${open}`,
    `search_localhost_${closed}_shop`,
    `search_seed_shop_${open}_2`,
  ])

  const both = await call('search_seeds', { keyword: 'Amber' })
  expect(both.titles).toEqual([...titlesFor('Amber'), ...titlesFor('Amber')])
  expect(JSON.stringify(both.result)).not.toContain(SESSION)
  const one = await call(names[1], { keyword: 'pea', _pages: 1 })
  expect(one.titles).toEqual(titlesFor('pea').slice(0, 5))
  expect(one.text).toContain('Raise _pages')
  expect((await call(names[2], { keyword: 'Amber' })).titles).toEqual(titlesFor('Amber'))
})
