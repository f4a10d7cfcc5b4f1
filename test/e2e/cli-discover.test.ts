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

test('it opens no link whose markup shows that it acts', async () => {
  const marks = [
    'data-method=delete',
    'data-turbo-method=post',
    'hx-delete=/x',
    'data-confirm=Sure?',
    `onclick="return confirm('Sure?')"`,
    'rel=nofollow',
    'class=btn-danger',
    'title=删除',
  ]
  const site = await serve({
    '/': `${marks.map((mark, at) => `<a href=/x${at} ${mark}>More</a>`).join('')}<a href=/y><i class=fa-trash></i></a>
      ${links('/?action=del', '/orders/1/cancel', '/abmelden')}<a href=/z data-method=get rel=nofollow>Advanced search</a>`,
    '/z': BOOKS,
  })
  expect(pathsOf((await discover([site.origin])).pages)).toEqual(['/z'])
  expect(opened(site)).toEqual(['/', '/z'])
})

test('no redirect, frame or request of a page reaches an action or a forbidden address', async () => {
  const script = (source) => (response) => response.writeHead(200, { 'content-type': 'text/javascript' }).end(source)
  const pages = {
    '/http': redirectTo('/via'),
    '/meta': '<meta http-equiv=refresh content="0;url=/logout?meta">',
    '/header': (response) =>
      response.writeHead(200, { 'content-type': 'text/html', refresh: '0;url=/logout?header' }).end('.'),
    '/script': '<script>location = "/orders/1/peruuta"</script>',
    '/frames': `<iframe src=/via?frame></iframe><object data=/via?object></object>
      <iframe sandbox=allow-scripts src=/inner></iframe>`,
    '/loads': `<img src=/via?img><img src=/private/a.png><link rel=prefetch href=/logout?prefetch><script src=/private/a.js></script>
      <script>fetch('/via?fetch'); fetch('/aside'); new Worker('/worker.js'); setTimeout(() => {}, 500); new SharedWorker('/shared.js')</script>${BOOKS}`,
    '/told': (response) =>
      response
        .writeHead(200, { 'content-type': 'text/html', 'speculation-rules': '"/rules"' })
        .end('<script>setTimeout(() => {}, 1000)</script>'),
    '/ahead': `<script type=speculationrules>{"prefetch":[{"urls":["/logout?rule"]}],"prerender":[{"urls":["/logout?render"]}]}</script>
      <link rel=prerender href=/logout?link><script>setTimeout(() => {}, 1000)</script>`,
  }
  const site = await serve({
    ...pages,
    '/robots.txt': 'User-agent: *\nDisallow: /private',
    '/': links(...Object.keys(pages)),
    '/via': (response, { url }) => redirectTo(url.replace('via', 'logout'))(response, undefined),
    '/rules': (response) =>
      response
        .writeHead(200, { 'content-type': 'application/speculationrules+json' })
        .end('{"prefetch":[{"urls":["/logout?told"]}]}'),
    '/aside': redirectTo('/private/data'),
    '/inner': '<img src=/via?sandbox><script>location = "/via?sandboxed"</script>',
    '/worker.js': script('fetch("/via?worker"); fetch("/x", { method: "POST" })'),
    '/shared.js': script('fetch("/logout?shared")'),
  })
  const found = await discover([site.origin])
  expect(opened(site)).toEqual(expect.arrayContaining([...Object.keys(pages), '/via', '/via?fetch', '/via?frame']))
  expect(site.requests.filter((line) => /logout|peruuta|private|POST/.test(line))).toEqual([])
  expect(found.pages[0].warnings.join()).toContain('without a script or style sheet')
})

test('every request names the crawler whose rules were read', async () => {
  const agents = new Map()
  const noting =
    (body) =>
    (response, { url, headers }) => {
      agents.set(url, headers['user-agent'])
      response.writeHead(200, { 'content-type': 'text/html' }).end(body)
    }
  const site = await serve({
    '/robots.txt': noting(
      'User-agent: Formlens\nSitemap: /map.xml\nUser-agent: other\nDisallow: /*f[\nDisallow: /%7Ejoe',
    ),
    '/': noting(`${links('/search?f[0]=a', '/~joe')}<iframe src=/frame></iframe><script>fetch('/data')</script>`),
    '/frame': noting(''),
    '/data': noting(''),
  })
  await discover([site.origin])
  expect(opened(site).sort()).toEqual(['/', '/data', '/frame'])
  expect([...new Set(agents.values())]).toEqual([expect.stringContaining('Formlens/')])
})

test.for([
  ['no script', '', 1],
  ['a script that ignores them', '<script>onhashchange = () => {}</script>', 3],
])('#/ anchors on a page with %s do not use up the pages', async ([, script, loads]) => {
  const anchors = [...'abcdefgh'].map((name) => `<a href="#/search/${name}">Search ${name}</a>`).join('')
  const site = await serve({ '/': script + anchors + links('/a'), '/a': links('/b'), '/b': BOOKS })
  const { pages } = await discover([site.origin, '--max-pages', '6', '--concurrency', '1'])
  expect(pathsOf(pages)).toEqual(['/b'])
  expect(opened(site).filter((path) => path === '/')).toHaveLength(Number(loads))
})

test('the routes of a single-page application are reached', async () => {
  const views = { '#/a': 'Hours', '#/b': 'Staff', '#/c': links('#/d'), '#/d': BOOKS }
  const site = await serve({
    '/': `${links('#/a', '#/b', '#/c')}<main></main>
      <script>document.querySelector('main').innerHTML = ${JSON.stringify(views)}[location.hash] ?? ''</script>`,
  })
  expect((await discover([site.origin])).pages.map(labelsOf)).toEqual([['Title', 'Author', 'ISBN', 'Publisher']])
})
