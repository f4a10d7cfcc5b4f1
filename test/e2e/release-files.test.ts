import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { formlens, jsonLines } from '../support/cli.ts'
import { eventually } from '../support/eventually.ts'
import { serve } from '../support/loopback.ts'
import { useExtension } from '../support/popup.ts'
import { fieldLabels, importText, openWorkbench, rowTitles } from '../support/workbench.ts'

// What the command of release 0.1 wrote for the pages of profile-v1, served at ORIGIN. Never regenerate it.
const FOLDER = 'test/fixtures/files-v1'
const ORIGIN = 'http://127.0.0.1:8501'
const fixture = (name: string) => readFileSync(`${FOLDER}/${name}`, 'utf8')

const { browser } = useExtension()

async function printed(args: string[], input = '') {
  const { stdout, stderr, code } = await formlens(args, { input, cwd: FOLDER })
  expect(code, stderr).toBe(0)
  return stdout
}

test('a page schema and a unified interface give the requests that release 0.1 gave', async () => {
  const [page] = fixture('books.jsonl').split('\n')
  const url = `${ORIGIN}/results?lang=en&customer=4711&title=Emma&author=&x1=&format=`
  const one = JSON.parse(await printed(['request', '-', 'Title=Emma', 'Format=Hardcover'], page))
  expect(one).toMatchObject({ method: 'GET', url: `${url}Hardcover`, replay: 'url' })
  expect(JSON.parse(await printed(['request', 'unified.json', 'Title=Emma']))).toMatchObject([
    { request: { method: 'GET', url }, plan: [{ outcome: 'exact' }] },
    { request: { method: 'POST', url: `${ORIGIN}/so`, body: 'sm=Emma&zg=&cbs=&x2=' }, plan: [{ outcome: 'exact' }] },
  ])
})

test('page schemas unify with all their attributes', async () => {
  const { attributes } = JSON.parse(await printed(['unify', 'books.jsonl']))
  const own = jsonLines(fixture('books.jsonl')).flatMap(({ forms }) => forms[0].attributes)
  expect(attributes.flatMap(({ members }) => members)).toHaveLength(own.length)
})

test('a unified interface is exported with all its fields, and searched', async () => {
  const unified = fixture('unified.json')
  const { inputSchema } = JSON.parse(await printed(['export', 'tool', 'unified.json']))
  expect(Object.keys(inputSchema.properties)).toHaveLength(JSON.parse(unified).attributes.length)

  const [books, shu] = Object.values<string>(JSON.parse(fixture('../profile-v1/pages.json')))
  const rows = [1, 2, 3].map((at) => `<li><h3><a href="/book/${at}">Emma, volume ${at}</a></h3><b>$${at}.00</b>`)
  const results = `<main><h2>3 results for Emma</h2><ul>${rows.join('')}</ul></main>`
  const { origin } = await serve({ '/find': books, '/': shu, '/results': results, '/so': results })
  const search = await printed(['search', '--format', 'json', '-', 'Title=Emma'], unified.replaceAll(ORIGIN, origin))
  expect(JSON.parse(search).records.map(({ site }) => site)).toEqual([0, 0, 0, 1, 1, 1])
})

test('an ontology still tells its domain from others', async () => {
  const args = ['classify', '--format', 'jsonl', '--ontology', 'ontology.json', 'trackers.jsonl', 'books.jsonl']
  const domains = jsonLines(await printed(args)).map(({ forms }) => forms[0].domain)
  expect(domains).toEqual(['trackers', 'trackers', 'books', 'books'])
})

test('the workbench imports page schemas', async () => {
  const page = await openWorkbench(browser())
  await importText(page, fixture('books.jsonl') + fixture('trackers.jsonl'))
  await eventually(() => rowTitles(page)).toHaveLength(4)
  await page.getByRole('link', { name: 'Books 2' }).click()
  await eventually(() => fieldLabels(page)).toEqual(expect.arrayContaining(['Title', 'Author', 'Zorblat', 'Quux']))
})
