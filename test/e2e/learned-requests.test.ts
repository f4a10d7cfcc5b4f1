import { execFile } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { formlens, records, tempFolder } from '../support/cli.ts'
import { serve } from '../support/loopback.ts'

const TITLE = '<p><label>Title <input id="t"></label></p>'
const FIELDS = `${TITLE}<p><label>Author <input id="a"></label></p>
  <p><label>Format <select id="f"><option value="">Any<option value="hc">Hardcover<option value="pb">Paperback</select></label></p>
  <fieldset><legend>Condition</legend><label><input type="checkbox" id="n">New</label><label><input type="checkbox" id="u">Used</label></fieldset>
  <p><label>Max price <input id="p" type="number"></label></p>`

const pageWith = (fields: string, onSearch: string) => `<!doctype html><meta charset="utf-8"><title>Books</title>
  <div role="search">${fields}<button id="go">Search</button></div>
  <script>const e = encodeURIComponent; go.onclick = () => { ${onSearch} }</script>`

/** Reads each page live, and gives a way to ask for its request. */
async function learn(pages: Record<string, string>, query = '') {
  const site = await serve(Object.fromEntries(Object.entries(pages).map(([name, html]) => [`/${name}`, html])))
  const addresses = Object.keys(pages).map((name) => `${site.origin}/${name}${query}`)
  const { pages: schemas, stdout } = await records('extract', [...addresses, '--timeout', '100'])
  const folder = tempFolder()
  const fileOf = (name: string) => {
    writeFileSync(join(folder, name), JSON.stringify(schemas[Object.keys(pages).indexOf(name)]))
    return join(folder, name)
  }
  async function request(name: string, ...values: string[]) {
    const { stdout, stderr, code } = await formlens(['request', fileOf(name), ...values])
    return code === 0 ? JSON.parse(stdout.replaceAll(site.origin, '')) : stderr
  }
  const templates = schemas.map(({ forms }) => forms[0].submission.template)
  return { site, stdout, templates, fileOf, request }
}

test('a text in the path is learned, and nothing of that reaches the site', async () => {
  const { site, request } = await learn({ books: pageWith(TITLE, `if (t.value) location = '/find/' + e(t.value)`) })
  expect(await request('books', 'Title=C++ & 中/文')).toMatchObject({
    method: 'GET',
    url: '/find/C%2B%2B%20%26%20%E4%B8%AD%2F%E6%96%87',
    replay: 'url',
    answer: 'page',
  })
  expect(await request('books')).toMatch(/not known for “Title”/)
  expect(await request('books', 'Title=..')).toMatch(/not known for “Title”/)
  expect(site.requests.filter((line) => !line.includes('favicon'))).toEqual(['GET /books'])
})

test('a call with a query is learned beside suggestions and a count', async () => {
  const search = `t.oninput = () => fetch('/hints?q=' + e(t.value))
    const query = new URLSearchParams({ page: 1 })
    for (const [name, { value }] of Object.entries({ title: t, by: a, binding: f, max: p })) if (value) query.set(name, value)
    const states = [n.checked && 'new', u.checked && 'used'].filter(Boolean)
    if (states.length) query.set('state', states.join())
    fetch('/track?' + query)
    fetch('/api/books?' + query)`
  const { request } = await learn({ books: pageWith(FIELDS, search) })
  const { url, answer, replay } = await request(
    'books',
    'Author=Lu Xun',
    'Format=Paperback',
    'Condition=New',
    'Condition=Used',
  )
  expect([url, answer, replay]).toEqual(['/api/books?page=1&by=Lu+Xun&binding=pb&state=new%2Cused', 'data', 'url'])
  expect((await request('books', 'Condition=Used')).url).toBe('/api/books?page=1&state=used')
})

test('a JSON call is learned, and the curl export sends it', async () => {
  const search = `if (!t.value && !a.value) return
    const filters = [['format', f.value], ['author', a.value]].filter(([, value]) => value).map(([field, value]) => ({ field, value }))
    const states = [n.checked && 1, u.checked && 2].filter(Boolean)
    const body = JSON.stringify({ query: { text: t.value }, states, max: p.value ? +p.value : null, format: filters.filter(({ field }) => field === 'format'), size: 20, by: a.value || undefined })
    fetch('/api/search', { method: 'POST', headers: { 'content-type': 'application/json' }, body })`
  const { site, request, fileOf } = await learn({ books: pageWith(FIELDS, search) })
  const values = [`Author=O'Brien "$(id)"`, 'Format=Hardcover', 'Condition=Used', 'Max price=..25']
  const body = {
    query: { text: '' },
    states: [2],
    max: 25,
    format: [{ field: 'format', value: 'hc' }],
    size: 20,
    by: `O'Brien "$(id)"`,
  }
  const planned = await request('books', ...values)
  expect(planned).toMatchObject({ method: 'POST', url: '/api/search', replay: 'post' })
  expect(JSON.parse(planned.body)).toEqual(body)

  site.routes['/api/search'] = async (response, sent) =>
    response.end(`${sent.headers['content-type']} ${await text(sent)}`)
  const command = await formlens(['export', 'curl', fileOf('books'), ...values])
  const { stdout } = await promisify(execFile)('sh', ['-c', command.stdout])
  expect(stdout).toBe(`application/json ${planned.body}`)
})

test('a field that the script rewrites or keeps to itself is refused, and the others still go', async () => {
  const { request } = await learn({
    rewrites: pageWith(FIELDS, `fetch('/api/books?q=' + e(t.value) + (a.value && '&by=' + e(a.value.toLowerCase())))`),
    unescaped: pageWith(TITLE, `location = '/find?q=' + t.value`),
  })
  expect((await request('rewrites', 'Title=Emma')).url).toBe('/api/books?q=Emma')
  expect(await request('rewrites', 'Title=Emma', 'Author=Austen')).toMatch(/not known for “Author”/)
  expect(await request('rewrites', 'Title=Emma', 'Format=Hardcover')).toMatch(/not known for “Format”/)
  expect((await request('unescaped', 'Title=Emma 2')).url).toBe('/find?q=Emma+2')
  expect(await request('unescaped', 'Title=Q&A')).toMatch(/not known for “Title”/)
})

test('a request that needs a token, a signature or a fact about the person is no template', async () => {
  const calling = (rest: string) => pageWith(TITLE, `fetch('/api/books?q=' + e(t.value)${rest})`)
  const { templates, stdout } = await learn({
    plain: calling(''),
    token: calling(` + '&key=k3J9x7Qp2LmZ8vB4'`),
    header: calling(`, { headers: { authorization: 'Bearer abc' } }`),
    person: calling(` + '&user=carol'`),
    signed: calling(` + '&sum=' + t.value.length`),
    timed: calling(` + '&at=' + Math.round(performance.now())`),
    inPath: pageWith(TITLE, `fetch('/api/k3J9x7Qp2LmZ8vB4/books?q=' + e(t.value))`),
    twoCalls: pageWith(TITLE, `fetch('/api/books?q=' + e(t.value)); fetch('/api/maps?q=' + e(t.value))`),
  })
  expect(templates.map(Boolean)).toEqual([true, ...Array(7).fill(false)])
  expect(stdout).not.toMatch(/k3J9|carol|Bearer|marker/)
})

test("nothing is learned on a result page, which starts with the last search's choices", async () => {
  const search = `fetch('/api/books?q=' + e(t.value) + location.search.replace('?', '&'))`
  expect((await learn({ books: pageWith(TITLE, search) }, '?format=hc')).templates).toEqual([undefined])
})
