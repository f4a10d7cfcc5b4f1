import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { Ajv2020 } from 'ajv/dist/2020.js'
import { chromium } from 'playwright-core'
import { expect, onTestFinished, test } from 'vitest'
import pageJsonSchema from '../../schemas/page-schema.json'
import { findBrowser } from '../../src/cli/browser/find-browser.ts'
import { launchOptions } from '../../src/cli/browser/launch-options.ts'
import {
  formlens,
  jsonLines,
  labelsOf,
  records,
  searchForm,
  siteNamed,
  startUntil,
  tempFolder,
} from '../support/cli.ts'
import { redirectTo, serve } from '../support/loopback.ts'

const LABELS = ['Title', 'Author']
const HANGS = `${searchForm()}<script>for (;;);</script>`
const outcome = (page) => page.error ?? labelsOf(page)

test('each bad input gives an error record, and costs no other page', async () => {
  const cwd = tempFolder({
    'good.html': searchForm(),
    'hangs.html': HANGS,
    'hangs-later.html': `${searchForm()}<script>setTimeout(() => { for (;;); }, 50)</script>`,
    'empty.html': '',
    'binary.html': gzipSync(readFileSync('package-lock.json')),
    'paper.pdf': '%PDF-1.7\n<< >>',
    'urls.txt': 'https://site.test/',
    'nothing/readme.md': '',
  })
  const inputs = [
    'hangs.html',
    'hangs-later.html',
    'good.html',
    'empty.html',
    'binary.html',
    'missing.html',
    'paper.pdf',
    'urls.txt',
    'nothing',
    'ftp://site.test/',
    'good.html',
  ]
  const { pages, code, stderr } = await records('extract', ['--timeout', '10', ...inputs], { cwd })
  expect(pages.map(outcome)).toEqual([
    expect.stringContaining('within 10 s'),
    expect.stringContaining('within 10 s'),
    LABELS,
    'The file is empty.',
    expect.stringContaining('binary'),
    expect.stringContaining('no such file'),
    expect.stringContaining('PDF'),
    expect.stringContaining('--list'),
    expect.stringContaining('holds no HTML'),
    expect.stringContaining('Only files and http'),
    LABELS,
  ])
  expect(code).toBe(1)
  expect(stderr).toContain('error: empty.html: The file is empty.')
  expect(stderr).toContain('11 of 11 pages, 2 search forms, 9 failed')
  const validate = new Ajv2020().compile(pageJsonSchema)
  for (const page of pages) expect(validate(page), JSON.stringify(validate.errors)).toBe(true)
})

test('a page that crashes its tab costs that page only', async () => {
  const greedy = `<script>const all = []; for (;;) all.push(new Array(1e7).fill(0.5))</script>`
  const cwd = tempFolder({ 'a.html': searchForm(), 'b.html': greedy, 'c.html': searchForm() })
  const { pages } = await records('extract', ['.', '--concurrency', '1', '--timeout', '100'], { cwd })
  expect(pages.map(outcome)).toEqual([LABELS, expect.stringContaining('crashed'), LABELS])
})

test('a browser that dies is replaced, and its pages are read again', async () => {
  const folder = tempFolder()
  const CHROME_PATH = join(folder, 'chrome')
  writeFileSync(CHROME_PATH, `#!/bin/sh\necho $$ > '${folder}/pid'\nexec '${findBrowser()}' "$@"`, { mode: 0o755 })
  let visits = 0
  const site = await serve({
    '/': searchForm(),
    '/fatal': (response) => {
      if (visits++) response.writeHead(200, { 'content-type': 'text/html' }).end(searchForm())
      else process.kill(Number(readFileSync(join(folder, 'pid'), 'utf8')), 'SIGKILL')
    },
  })
  const urls = ['/', '/fatal', '/', '/', '/'].map((path) => site.origin + path)
  const { pages } = await records('extract', urls, { env: { CHROME_PATH } })
  expect(pages.map(outcome)).toEqual(urls.map(() => LABELS))
})

test('live pages are followed through redirects, navigations and slow data', async () => {
  const site = await serve({
    '/form': searchForm(),
    '/moved': redirectTo('/form'),
    '/leaves': `<script>setTimeout(() => location = '/form', 200)</script>`,
    '/refreshes': '<meta http-equiv=refresh content="0; url=/form">',
    '/fetches': `<body><script>fetch('/slow').then((r) => r.text()).then((html) => document.body.innerHTML = html)</script>`,
    '/slow': (response) => setTimeout(() => response.end(searchForm()), 1000),
    '/stalled-image': `${searchForm()}<img src=/never>`,
    '/restless': `${searchForm()}<script>setTimeout(() => location.reload(), 300)</script>`,
    '/lazy-frame': '<div style="height: 20000px"></div><iframe loading=lazy width=600 height=300 src=/form></iframe>',
    '/never': () => {},
  })
  const paths = ['/form', '/moved', '/leaves', '/refreshes', '/fetches', '/stalled-image', '/restless', '/lazy-frame']
  const { pages, code } = await records(
    'extract',
    paths.map((path) => site.origin + path),
  )
  expect(pages.map(outcome)).toEqual(paths.map(() => LABELS))
  expect(pages.slice(0, 4).map(({ url }) => url)).toEqual(Array(4).fill(`${site.origin}/form`))
  expect(code).toBe(0)
})

test('an address that gives no page says why, and keeps no secret', async () => {
  const site = await serve({
    '/data': (response) => response.writeHead(200, { 'content-type': 'application/json' }).end('{}'),
    '/file': (response) => response.writeHead(200, { 'content-disposition': 'attachment' }).end('x'),
    '/cut': (response) => response.destroy(),
  })
  const secret = `http://ann:hunter2@127.0.0.1:${site.port}/cut?page=search&sessionid=9f8e7d6c5b4a39281706f5e4d3c2b1a0`
  const { pages, stdout, stderr } = await records('extract', [
    ...['/gone', '/data', '/file'].map((path) => site.origin + path),
    secret,
  ])
  expect(pages.map(outcome)).toEqual(
    ['status 404', 'application/json', 'download', 'did not load'].map((cause) => expect.stringContaining(cause)),
  )
  expect(pages[3].url).toBe(`${site.origin}/cut?page=search`)
  expect(stdout + stderr).not.toMatch(/hunter2|9f8e7d6c/)
})

test('--wait 0 still waits for styles, and says that the page was at work', async () => {
  const site = await serve({
    '/styled': `<link rel=stylesheet href=/slow.css><div class=gone>${searchForm(['Gone'])}</div>${searchForm()}`,
    '/slow.css': (response) =>
      setTimeout(() => response.writeHead(200, { 'content-type': 'text/css' }).end('.gone { display: none }'), 700),
    '/late': '<script>setTimeout(() => {}, 60000)</script>',
  })
  const { pages } = await records('extract', ['--wait', '0', `${site.origin}/styled`, `${site.origin}/late`])
  expect(labelsOf(pages[0])).toEqual(LABELS)
  expect(pages[1].warnings).toEqual([expect.stringContaining('--wait')])
})

test('a list may mix URLs and paths, as Windows saves it', async () => {
  const site = await serve({ '/': searchForm(['City']) })
  const list = Buffer.from(`\ufeff# sites\r\n${site.origin}/\r\n\r\n"my page.html" \r\n`, 'utf16le')
  const cwd = tempFolder({ 'my page.html': searchForm() })
  const { pages } = await records('extract', ['--list', '-'], { cwd, input: list })
  expect(pages.map(labelsOf)).toEqual([['City'], LABELS])
})

test('the table is aligned, and page text cannot drive the terminal', async () => {
  const hostile = '\x1b]0;owned\x07\x1b[2J\u009b31m\u202e'
  const cwd = tempFolder({
    'a.html': `<meta charset=utf-8>${siteNamed(`T${hostile}`)}${searchForm(['书名', 'Author', `Year${hostile}`])}`,
  })
  const { stdout } = await formlens(['extract', 'a.html'], { cwd })
  const rowOf = (label) => stdout.split('\n').find((line) => line.trim().startsWith(label))
  expect(stdout).toMatch(/^a\.html {2}T/)
  expect(rowOf('书名').indexOf('text') + 2).toBe(rowOf('Author').indexOf('text'))
  const json = await formlens(['extract', '--format', 'json', 'a.html', 'a.html'], { cwd })
  expect(JSON.parse(json.stdout)).toHaveLength(2)
  expect((stdout + json.stdout).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u)
})

test.for(['jsonl', 'json'])('an interrupted run keeps what it wrote, as whole %s', async (format) => {
  const folder = tempFolder({ 'a.html': searchForm(), 'b.html': HANGS })
  const { child, finished } = await startUntil(1, ['extract', '--format', format, '--timeout', '600', folder])
  child.kill('SIGINT')
  const { stdout, code } = await finished
  expect((format === 'json' ? JSON.parse(stdout) : jsonLines(stdout)).map(outcome)).toEqual([LABELS])
  expect(code).toBe(130)
})

test('--screenshot saves each page with its highlights, and changes no schema', async () => {
  const page = `<div style="height: 1200px"></div>${searchForm()}`
  const cwd = tempFolder({ 'a/index.html': page, 'b/index.html': page })
  const plain = await records('extract', ['a', 'b'], { cwd })
  const { pages } = await records('extract', ['a', 'b', '--screenshot', 'shots'], { cwd })
  expect(pages).toEqual(plain.pages)
  const shots = readdirSync(join(cwd, 'shots'))
  expect(shots).toEqual([expect.stringMatching(/^index-\w+\.png$/), expect.stringMatching(/^index-\w+\.png$/)])

  // The page is black on white, so any colour below the first screen is a highlight.
  const browser = await chromium.launch(launchOptions('none'))
  onTestFinished(() => browser.close())
  const coloured = await (await browser.newPage()).evaluate(
    async (png) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]))
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d')
      canvas.drawImage(image, 0, 0)
      const { data } = canvas.getImageData(0, 1100, image.width, image.height - 1100)
      return data.filter((red, i) => i % 4 === 0 && Math.abs(red - data[i + 2]) > 60).length
    },
    readFileSync(join(cwd, 'shots', shots[0]), 'base64'),
  )
  expect(coloured).toBeGreaterThan(800)
})

test('--browser takes a Playwright server, and leaves it running', async () => {
  const server = await chromium.launchServer({ ...launchOptions('loopback'), host: '127.0.0.1' })
  onTestFinished(() => server.close())
  const site = await serve({ '/': searchForm(['City']) })
  const cwd = tempFolder({ 'a.html': searchForm() })
  const env = { CHROME_PATH: join(cwd, 'no-browser-here') }
  const { pages } = await records('extract', ['--browser', server.wsEndpoint(), 'a.html', site.origin], { cwd, env })
  expect(pages.map(outcome)).toEqual([LABELS, ['City']])
  expect(server.process().exitCode).toBe(null)
})

test('a missing browser and wrong options get one plain message', async () => {
  const cwd = tempFolder({ 'a.html': searchForm(), 'b.html': searchForm() })
  const notABrowser = await serve()
  for (const [args, env, message] of [
    [['.'], { CHROME_PATH: join(cwd, 'chrome') }, 'CHROME_PATH is'],
    [['.'], { CHROME_PATH: process.execPath }, 'The browser did not start'],
    [
      ['.', '--browser', `${notABrowser.origin}/?key=hunter2`],
      {},
      `No browser answers at ${basename(notABrowser.origin)}.`,
    ],
    [['.', '--method', 'best'], {}, 'joint, rules, tb, eb'],
    [['.', '--timeout', 'soon'], {}, 'Expected seconds'],
    [[], {}, 'Nothing to read'],
  ]) {
    const { stdout, stderr, code } = await formlens(['extract', ...args], { cwd, env })
    expect({ stdout, code }).toEqual({ stdout: '', code: 1 })
    expect(stderr).toContain(message)
    expect(stderr).not.toMatch(/\n\s+at |hunter2/)
  }
})
