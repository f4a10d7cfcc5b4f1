import { appendFileSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { formlens, jsonLines, labelsOf, records, searchForm, startUntil, tempFolder } from '../support/cli.ts'
import { redirectTo, serve } from '../support/loopback.ts'

const HEADER = searchForm(['Keyword'], '/all')
const BOOKS = searchForm(['Title', 'Author', 'ISBN', 'Publisher'], '/books')
const FLIGHTS = searchForm(['From', 'To', 'Departure date', 'Return date', 'Airline'], '/flights')

const links = (...paths) => paths.map((path) => `<a href="${path}">more</a>`).join(' ')
const discover = (args, options = {}) => records('discover', ['--delay', '0', ...args], options)
const pathsOf = (pages) => pages.map(({ url }) => new URL(url).pathname)
const opened = (site) =>
  site.requests.filter((line) => !/robots|favicon/.test(line)).map((line) => line.replace('GET ', ''))

test('it reports each interface once, stays on the site, obeys robots.txt and submits nothing', async () => {
  const other = await serve({ '/': BOOKS })
  const site = await serve({
    '/robots.txt': 'User-agent: *\nDisallow: /private',
    '/':
      HEADER +
      links(
        '/a',
        '/b',
        '/a#top',
        '/private/1',
        '/sneaks',
        '/leaves',
        '/eager',
        '/broken',
        '/logout',
        '/paper.pdf',
        other.origin,
      ),
    '/a': HEADER + BOOKS + links('/deep'),
    '/b': HEADER,
    '/deep': HEADER + BOOKS + FLIGHTS,
    '/private/1': BOOKS,
    '/sneaks': redirectTo('/private/2'),
    '/leaves': redirectTo(other.origin),
    '/eager': `${HEADER}<iframe src=/private/3></iframe><iframe src="${other.origin}"></iframe><script>
      fetch('/order', { method: 'POST' }); fetch('/private/4'); open('/popup'); document.forms[0].submit(); document.querySelector('button').click()
      setTimeout(() => location = '${other.origin}', 100)</script>`,
  })
  const cwd = tempFolder()
  const { pages, code, stdout, stderr } = await discover([site.origin], { cwd })
  expect(pathsOf(pages)).toEqual(['/', '/a', '/deep'])
  expect(pages.map(({ forms }) => forms.map(({ action, domain }) => [new URL(action).pathname, domain]))).toEqual([
    [['/all', null]],
    [['/books', 'books']],
    [['/flights', 'airfare']],
  ])
  expect(opened(site).sort()).toEqual(['/', '/a', '/b', '/broken', '/deep', '/eager', '/leaves', '/sneaks'])
  expect(other.requests).toEqual([])
  expect(stderr).toContain('/broken: The server answered with status 404.')
  expect(code).toBe(0)
  expect(readdirSync(cwd)).toEqual([])

  const unified = await formlens(['unify', '--domain', 'books', '-'], { input: stdout })
  expect(JSON.parse(unified.stdout).sites).toHaveLength(3)
})

test('links that look like search go first, within an exact page limit', async () => {
  const filler = Array.from({ length: 40 }, (_, i) => `/news/${i}`)
  const site = await serve({
    ...Object.fromEntries(filler.map((path) => [path, 'News'])),
    '/': `${links(...filler)} <a href=/p7>高级检索</a> <a href=/advancedSearch.do><img src=data:,></a>`,
    '/p7': BOOKS,
    '/advancedSearch.do': FLIGHTS,
  })
  const { pages, stderr } = await discover([site.origin, '--max-pages', '3'])
  expect(pathsOf(pages).sort()).toEqual(['/advancedSearch.do', '/p7'])
  expect(opened(site)).toHaveLength(3)
  expect(stderr).toContain('Stopped at --max-pages')
})

test('--domain keeps only the forms of that domain', async () => {
  const site = await serve({ '/': HEADER + FLIGHTS + links('/a'), '/a': HEADER + BOOKS })
  const { pages } = await discover([site.origin, '--domain', 'books'])
  expect(pages.map(labelsOf)).toEqual([['Title', 'Author', 'ISBN', 'Publisher']])
  const { stderr, code } = await discover([site.origin, '--domain', 'boks'])
  expect(stderr).toContain('books')
  expect(code).toBe(1)
})

test('a form without an action is one form on every page, unless its labels differ', async () => {
  const own = (label) => `<form role=search><label>${label} <input name=q></label><button>Search</button></form>`
  const site = await serve({ '/': own('Title') + links('/a', '/b'), '/a': own('Title'), '/b': own('Artist') })
  expect(pathsOf((await discover([site.origin])).pages)).toEqual(['/', '/b'])
})

test('it keeps the crawl delay, and tries again when the server is overloaded', async () => {
  const times = []
  const site = await serve({
    '/robots.txt': 'User-agent: formlens\nCrawl-delay: 3',
    '/': links('/a'),
    '/a': (response) => {
      times.push(Date.now())
      response.writeHead(times.length === 1 ? 429 : 200, { 'content-type': 'text/html' }).end(BOOKS)
    },
  })
  const started = Date.now()
  expect(pathsOf((await discover([site.origin])).pages)).toEqual(['/a'])
  expect(times[1] - started).toBeGreaterThan(6000)
})

test('a long error page in the place of robots.txt is dropped, not left open', async () => {
  const events = []
  const site = await serve({
    '/robots.txt': (response) => {
      response.on('close', () => events.push('dropped'))
      response.writeHead(404).write('Not found. '.repeat(10_000))
    },
    '/': (response) => {
      events.push('opened')
      response.writeHead(200, { 'content-type': 'text/html' }).end(BOOKS)
    },
  })
  expect(pathsOf((await discover([site.origin])).pages)).toEqual(['/'])
  expect(events).toEqual(['dropped', 'opened'])
})

test('a site whose robots.txt forbids the start, or cannot be read, is left alone', async () => {
  const closed = await serve({ '/robots.txt': 'User-agent: *\nDisallow: /', '/': BOOKS })
  const failing = await serve({ '/robots.txt': (response) => response.writeHead(503).end(), '/': BOOKS })
  const open = await serve({ '/': BOOKS })
  const { pages, stderr, code } = await discover([closed.origin, failing.origin, open.origin])
  expect(pages.map(({ url }) => url)).toEqual([`${open.origin}/`])
  expect([...opened(closed), ...opened(failing)]).toEqual([])
  expect(stderr).toMatch(/robots.txt forbids/)
  expect(stderr).toMatch(/could not be read \(status 503\)/)
  expect(code).toBe(1)
})

test('it resumes after an interruption and a cut line, without repeating itself', async () => {
  const site = await serve({ '/': HEADER + links('/a', '/b'), '/a': () => {}, '/b': HEADER + FLIGHTS })
  const state = join(tempFolder(), 'crawl.state')
  const args = [site.origin, '--state', state, '--concurrency', '1']
  const { child, finished } = await startUntil(1, ['discover', '--format', 'jsonl', ...args])
  child.kill('SIGINT')
  expect(await finished).toMatchObject({ code: 130 })
  expect(pathsOf(jsonLines((await finished).stdout))).toEqual(['/'])

  appendFileSync(state, readFileSync(state).subarray(0, 40))
  site.routes['/a'] = HEADER + BOOKS
  expect(pathsOf((await discover([...args, '--max-pages', '1'])).pages)).toEqual(['/a'])
  expect(pathsOf((await discover(args)).pages)).toEqual(['/b'])
  expect((await discover(args)).pages).toEqual([])
  expect(opened(site).filter((path) => path !== '/a')).toEqual(['/', '/b'])
})

test('a --state file that is something else is refused, and left as it is', async () => {
  const cwd = tempFolder({ 'notes.txt': 'my notes' })
  const { stderr, code } = await discover([(await serve()).origin, '--state', 'notes.txt'], { cwd })
  expect(stderr).toContain('--state notes.txt: line 1')
  expect(code).toBe(1)
  expect(readFileSync(join(cwd, 'notes.txt'), 'utf8')).toBe('my notes')
})
