import { execFile } from 'node:child_process'
import { chmodSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { extract, InputError } from '../../dist/cli/index.js'
import { launchOptions } from '../../src/cli/browser/launch-options.ts'
import { useBrowser } from '../support/browser.ts'
import { labelsOf, searchForm, tempFolder } from '../support/cli.ts'
import { serve } from '../support/loopback.ts'
import { seedShop } from '../support/seed-shops.ts'

const chromium = useBrowser()
const run = promisify(execFile)
const ENGLISH = searchForm(['Title', 'Author', 'ISBN', 'Publisher'])
const CHINESE = searchForm(['书名', '作者', '出版社'], '/s')

/** A project that has the package and its peers installed. */
function project(files: Record<string, string>) {
  const folder = tempFolder(files)
  mkdirSync(join(folder, 'node_modules'))
  symlinkSync(resolve('.'), join(folder, 'node_modules/formlens'))
  for (const name of ['playwright-core', '@crawlee', '@types'])
    symlinkSync(resolve('node_modules', name), join(folder, 'node_modules', name))
  return folder
}

/** Runs the code under a heading of the manual, with a browser that reaches only loopback. */
async function runExample(heading: string, urls: string[]) {
  const code = readFileSync('docs/node-api.md', 'utf8')
    .split(`## ${heading}\n`)[1]
    .split(/```(?:js)?/)[1]
  const cwd = project({ 'example.mjs': code })
  const { executablePath, args } = launchOptions('loopback')
  const CHROME_PATH = join(cwd, 'chrome')
  writeFileSync(CHROME_PATH, `#!/bin/sh\nexec ${[executablePath, ...args].map((word) => `'${word}'`).join(' ')} "$@"`)
  chmodSync(CHROME_PATH, 0o755)
  const { stdout } = await run(process.execPath, ['example.mjs', ...urls], {
    cwd,
    env: { ...process.env, CHROME_PATH },
  })
  return { cwd, lines: stdout.trim().split('\n') }
}

test('the searching example streams rows', async () => {
  const { lines } = await runExample('Searching', [(await seedShop()).origin])
  expect(lines).toEqual(['Jade bean 4.5', 'Jade pea 5.5', 'Jade kale 6.5', 'ok'])
})

test('the Playwright example asks an English and a Chinese site', async () => {
  const { origin } = await serve({ '/en': ENGLISH, '/zh': CHINESE })
  const { lines } = await runExample('With Playwright', [`${origin}/en`, `${origin}/zh`])
  expect(lines.map(decodeURI)).toEqual([
    `${origin}/find?title=&author=Jane+Austen&isbn=&publisher=`,
    `${origin}/s?书名=&作者=Jane+Austen&出版社=`,
  ])
})

test('the Crawlee example stores a request for the book search that it finds', async () => {
  const { origin } = await serve({ '/': '<a href=/books>Books</a>', '/books': ENGLISH })
  const stored = join((await runExample('With Crawlee', [origin])).cwd, 'storage/datasets/default')
  expect(readdirSync(stored).map((name) => JSON.parse(readFileSync(join(stored, name), 'utf8')).url)).toEqual([
    `${origin}/find?title=&author=Jane+Austen&isbn=&publisher=`,
  ])
})

test('the example for other drivers reads the labels', async () => {
  const { origin } = await serve({ '/': CHINESE })
  expect((await runExample('With any other driver', [origin])).lines).toEqual(['书名, 作者, 出版社'])
})

test('the published types accept right calls and refuse wrong ones', async () => {
  const cwd = project({
    'tsconfig.json': JSON.stringify({
      compilerOptions: { module: 'nodenext', strict: true, noEmit: true, types: ['node'] },
    }),
    'job.mts': `import { buildRequest, extract, type PageSchema, unify } from 'formlens'
      import type { Page } from 'playwright-core'
      declare const page: Page
      const schema: PageSchema = await extract(page, { method: 'tb' })
      export const used: string[] = [buildRequest(schema, { Author: 'x' }).url, unify([schema]).attributes[0].label]
      // @ts-expect-error
      await extract('https://site.test/')
      // @ts-expect-error
      schema.forms[0].kind = 'quiz'`,
  })
  const { stdout } = await run(resolve('node_modules/.bin/tsc'), [], { cwd }).catch((failure) => failure)
  expect(stdout).toBe('')
})

test('extract leaves the page as it was, and keeps nothing that was typed', async () => {
  const page = await chromium.open(ENGLISH)
  await page.fill('[name=author]', 'my private query')
  const state = () => page.evaluate('[document.documentElement.outerHTML, Object.keys(window)]')
  const before = await state()
  const [first, second] = [await extract(page), await extract(page)]
  expect(labelsOf(first)).toEqual(['Title', 'Author', 'ISBN', 'Publisher'])
  expect(second).toEqual(first)
  expect(JSON.stringify(first)).not.toContain('private')
  expect(await state()).toEqual(before)
})

test('a page that navigates during a reading gives its next document', async () => {
  // The first document never ends, so the reading is sure to be under way when the page leaves.
  const { origin } = await serve({
    '/': `<script src=/never></script>${ENGLISH}`,
    '/never': () => {},
    '/next': CHINESE,
  })
  const page = await chromium.newPage()
  await page.goto(origin, { waitUntil: 'commit' })
  const reading = extract(page)
  await page.waitForTimeout(300)
  await page.goto(`${origin}/next`)
  expect(labelsOf(await reading)).toEqual(['书名', '作者', '出版社'])
})

test('a page that hangs, and wrong arguments, are errors', async () => {
  const page = await chromium.open(ENGLISH)
  await expect(extract(page, { method: 'best' })).rejects.toThrow(InputError)
  await expect(extract('https://site.test/')).rejects.toThrow('takes a Playwright page')
  const hanging = page.waitForEvent('console')
  page.evaluate('console.log("hanging"); for (;;);').catch(() => {})
  await hanging
  await expect(extract(page, { timeout: 1 })).rejects.toThrow('within 1 s')
})
