import * as v from 'valibot'
import { expect, test } from 'vitest'
import { resultPageFormat } from '../../src/schema/results.ts'
import { formlens, records, tempFolder } from '../support/cli.ts'
import { books, card, shopPage, TITLES } from '../support/result-pages.ts'

const folder = () =>
  tempFolder({
    'found.html': shopPage(
      `<p>37 results</p><ul>${books(card).replace('Emma', '=Emma')}</ul><a href="2.html">Next</a>`,
    ),
    'none.html': shopPage('<p>No results found.</p>'),
  })

test('each input gives one result page, and one that cannot be read fails alone', async () => {
  const cwd = folder()
  const { pages, code } = await records('results', ['found.html', 'missing.html', 'none.html'], { cwd })
  const [found, missing, none] = pages.map((page) => v.parse(resultPageFormat, page))
  expect(found).toMatchObject({ url: `file://${cwd}/found.html`, total: 37, next: { url: `file://${cwd}/2.html` } })
  expect(found.records.map(({ title }) => title)).toEqual(['=Emma', ...TITLES.slice(1)])
  expect(missing).toMatchObject({ records: [], total: null, error: expect.stringMatching(/no such file/i) })
  expect(none).toMatchObject({ records: [], total: 0 })
  expect(code).toBe(1)
}, 60_000)

test('the table tells the count and an empty answer', async () => {
  const { stdout, code } = await formlens(['results', 'found.html', 'none.html'], { cwd: folder() })
  expect(stdout).toMatch(/5 records of 37.*Bleak House.*there are no results/s)
  expect(code).toBe(0)
}, 60_000)

test('CSV has a line for each record, and no formula', async () => {
  const { stdout } = await formlens(['results', '--format', 'csv', 'found.html'], { cwd: folder() })
  expect(stdout.trim().split('\n')).toHaveLength(6)
  expect(stdout).toContain("'=Emma")
}, 60_000)
