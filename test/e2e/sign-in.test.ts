import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, openSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { findBrowser } from '../../src/cli/browser/find-browser.ts'
import { CLI, formlens, labelsOf, records, searchForm, tempFolder } from '../support/cli.ts'
import { redirectTo, serve } from '../support/loopback.ts'
import { openScreen } from '../support/screen.ts'
import { members, SESSION, SIGN_IN_PAGE, STATE } from '../support/sign-in.ts'

const SIGNED_IN = ['--storage-state', 'state.json']
const withState = (files = {}) => ({ cwd: tempFolder({ 'state.json': STATE, ...files }) })

test('a live page is read signed in, and what it repeats of the sign-in stays out of the schema', async () => {
  const echoes = `<input type=hidden name=view value=${SESSION}><input type=hidden name=lang value=en><button>`
  const site = await serve({
    '/books': members(searchForm(['Title'], `/find?at=${SESSION}`).replace('<button>', echoes)),
  })
  const { pages, stdout, stderr } = await records('extract', [...SIGNED_IN, `${site.origin}/books`], withState())
  expect(labelsOf(pages[0])).toEqual(['Title'])
  expect(stdout + stderr).not.toContain(SESSION)
  expect(stdout).toContain('"en"')
  expect(pages[0].forms[0].submission).toMatchObject({ replay: 'browser', withheld: true })
})

test('landing on a sign-in page is an error that says how to sign in, unless that page was asked for', async () => {
  const site = await serve({
    '/books': members(searchForm()),
    '/app': `<script>history.replaceState(0, '', '#/login')</script>${SIGN_IN_PAGE}`,
    '/locked': (response) => response.writeHead(401).end('No'),
    '/login': SIGN_IN_PAGE,
    '/orders': SIGN_IN_PAGE,
    '/signin': redirectTo('/login'),
    '/': redirectTo('/home'),
    '/home': `<header>${searchForm(['Keyword'])}</header>${SIGN_IN_PAGE.replace('<title>Sign in', '<title>Books')}`,
  })
  const urls = ['/books', '/app', '/locked', '/login', '/signin', '/'].map((path) => site.origin + path)
  const { pages, code } = await records('extract', urls)
  const advice = expect.stringMatching(/sign in.*formlens login/)
  expect(pages.map(({ error, forms }) => error ?? forms[0].kind)).toEqual([
    advice,
    advice,
    advice,
    'login',
    'login',
    'search',
  ])
  expect(code).toBe(1)
  expect((await records('results', [`${site.origin}/orders`])).pages[0].error).toEqual(advice)
  for (const command of ['discover', 'search'])
    expect(await formlens([command, urls[0]])).toMatchObject({ code: 1, stderr: advice })
})

test('a saved file is not opened with the state', async () => {
  const page = `<!-- saved from url=(0022)http://127.0.0.1/books -->${searchForm(['Title'])}
    <script>document.querySelector('label').prepend(document.cookie.length + localStorage.length)</script>`
  const state = JSON.parse(STATE)
  state.cookies[0].httpOnly = false
  const files = { 'page.html': page, 'state.json': JSON.stringify(state) }
  const { pages } = await records('extract', [...SIGNED_IN, 'page.html'], withState(files))
  expect(labelsOf(pages[0])).toEqual(['0Title'])
})

test.each([
  [`{"cookies": [${SESSION}`, 'this is not JSON.'],
  [JSON.stringify({ cookies: [SESSION] }), 'this is not a Playwright storage state: "cookies.0" is missing or wrong.'],
  [undefined, 'no such file or directory'],
])('a bad state file gets one line that quotes none of it: %s', async (content, cause) => {
  const cwd = tempFolder({ 'page.html': 'x', ...(content && { 'state.json': content }) })
  expect(await formlens(['extract', ...SIGNED_IN, 'page.html'], { cwd })).toEqual({
    code: 1,
    stdout: '',
    stderr: `error: --storage-state state.json: ${cause}\n`,
  })
})

describe('a crawl that is signed in', () => {
  const link = (path, name) => `<a href="${path}">${name}</a> `
  const crawl = (site, options, ...more) =>
    records('discover', ['--delay', '0', '--state', 'crawl.state', ...more, `${site.origin}/`], options)
  const asked = (site) => site.requests.filter((line) => !/robots|favicon/.test(line)).sort()

  test('opens lists and searches, but no link that could act unannounced', async () => {
    const home = [
      link('/orders', 'Orders'),
      link('/library/book/', 'Books'),
      link('/system/user', '用户管理'),
      link('/x7', 'More'),
      link('/bye', 'Bye'),
      link('/messages/5', 'A note from Ann'),
      link('/?tab=zap', 'Zap'),
      link(`/${SESSION}/reports`, 'Reports'),
    ]
    const site = await serve({
      '/': members(home.join('')),
      '/orders': members(searchForm(['Customer'])),
      '/library/book/': members(searchForm(['Title'])),
      '/system/user': members(searchForm(['Department'])),
    })
    const options = withState()
    const { pages, stdout, stderr } = await crawl(site, options, ...SIGNED_IN)
    expect(pages.flatMap(labelsOf).sort()).toEqual(['Customer', 'Department', 'Title'])
    expect(asked(site)).toEqual(['GET /', 'GET /library/book/', 'GET /orders', 'GET /system/user'])
    expect(stdout + stderr + readFileSync(join(options.cwd, 'crawl.state'), 'utf8')).not.toContain(SESSION)
  })

  test('resumes no link that only a crawl without a sign-in may open', async () => {
    const site = await serve({ '/': link('/x7', 'More') })
    const options = withState()
    await crawl(site, options, '--max-pages', '1')
    expect(readFileSync(join(options.cwd, 'crawl.state'), 'utf8')).toContain('/x7')
    await crawl(site, options, ...SIGNED_IN)
    expect(asked(site)).toEqual(['GET /'])
  })

  test('lets a page fetch its rows, and send nothing else, not even as it goes', async () => {
    const worker = `fetch(location.origin + '/worker', { method: 'POST' }); new WebSocket(location.origin + '/worker-socket')`
    const attempts = [
      `fetch('/rows').then((answer) => answer.text()).then((form) => document.body.insertAdjacentHTML('beforeend', form))`,
      `fetch('/post', { method: 'POST' })`,
      `fetch('/loans/renew')`,
      `navigator.sendBeacon('/beacon')`,
      `fetchLater('/later', { method: 'POST' })`,
      `new WebSocket('/socket')`,
      `new (document.body.appendChild(document.createElement('iframe')).contentWindow.WebSocket)(location.origin + '/frame-socket')`,
      `new Worker(URL.createObjectURL(new Blob([${JSON.stringify(worker)}])))`,
      `setInterval(() => fetch('/kept', { method: 'POST', keepalive: true }), 5)`,
      ...['pagehide', 'unload', 'beforeunload', 'visibilitychange'].map(
        (event) => `addEventListener('${event}', () => navigator.sendBeacon('/${event}'))`,
      ),
    ]
    const markup = '<body><img src=/x8><link rel=prefetch href=/x9><video src=/x10></video>'
    const site = await serve({
      '/': members(markup + attempts.map((code) => `<script>${code}</script>`).join('')),
      '/rows': members(searchForm(['Title'])),
    })
    const { pages } = await crawl(site, withState(), '--wait', '1', ...SIGNED_IN)
    expect(pages.flatMap(labelsOf)).toEqual(['Title'])
    expect(asked(site)).toEqual(['GET /', 'GET /rows'])
  })
})

describe('login', () => {
  test.runIf(process.platform === 'linux')('says that there is no display, and writes nothing', async () => {
    const [site, cwd] = [await serve(), tempFolder()]
    const env = { DISPLAY: '', WAYLAND_DISPLAY: '', XDG_SESSION_TYPE: '' }
    const { code, stderr } = await formlens(['login', site.origin, ...SIGNED_IN], { cwd, env })
    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringMatching(/^error: There is no display.*\n$/) })
    expect(readdirSync(cwd)).toEqual([])
  })

  test.for(['Enter', 'closing the window'])(
    'saves the sign-in for its owner alone, after %s',
    async (ending, { skip }) => {
      skip(spawnSync('Xvfb', ['-help']).error !== undefined, 'Xvfb is not installed, so there is no window to open.')
      const DISPLAY = await openScreen()

      // The page plays the person.
      const site = await serve({
        '/login': `${SIGN_IN_PAGE}<script>fetch('/session').then(() => { localStorage.theme = 'dark'; return fetch('/books') })</script>`,
        '/session': (response) => response.writeHead(200, { 'set-cookie': `visit=${SESSION}; HttpOnly` }).end(),
        '/books': members(searchForm(['Title'])),
      })
      const other = { ...JSON.parse(STATE).cookies[0], domain: 'localhost' }
      const options = withState({ 'state.json': JSON.stringify({ cookies: [other] }) })
      const path = join(options.cwd, 'state.json')
      chmodSync(path, 0o666)
      const eavesdropper = openSync(path, 'r')

      // The browser says on which port its window can be closed from outside.
      const CHROME_PATH = join(options.cwd, 'chrome')
      const wrapper = `#!/bin/sh\nexec '${findBrowser()}' --remote-debugging-port=0 "$@" 2> chrome.log`
      writeFileSync(CHROME_PATH, wrapper, { mode: 0o755 })
      const child = spawn(process.execPath, [CLI, 'login', `${site.origin}/login`, ...SIGNED_IN], {
        ...options,
        env: { ...process.env, DISPLAY, CHROME_PATH },
      })
      onTestFinished(() => void child.kill())
      const ended = Promise.all([text(child.stderr), once(child, 'close')])
      await vi.waitUntil(() => site.requests.includes('GET /books'), { timeout: 60_000 })
      if (ending === 'Enter') child.stdin.write('\n')
      else {
        const [devtools] = /127.0.0.1:\d+/.exec(readFileSync(join(options.cwd, 'chrome.log'), 'utf8'))
        const targets = await (await fetch(`http://${devtools}/json/list`)).json()
        await fetch(`http://${devtools}/json/close/${targets.find(({ url }) => url.endsWith('/login')).id}`)
      }
      const [stderr, [code]] = await ended
      expect(code, stderr).toBe(0)
      expect(stderr).not.toContain(SESSION)
      expect(statSync(path).mode & 0o777).toBe(0o600)
      expect(readFileSync(eavesdropper, 'utf8')).not.toContain('127.0.0.1')
      const { cookies, origins } = JSON.parse(readFileSync(path, 'utf8'))
      expect(cookies.map(({ domain }) => domain).sort()).toEqual(['127.0.0.1', 'localhost'])
      expect(origins).toMatchObject([{ localStorage: [{ name: 'theme', value: 'dark' }] }])
      const { pages } = await records('extract', [...SIGNED_IN, `${site.origin}/books`], options)
      expect(labelsOf(pages[0])).toEqual(['Title'])
    },
  )
})
