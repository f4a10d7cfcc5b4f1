import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { SHORTENED } from '../../config/short-names.ts'
import { extract } from '../../src/extract/extract.ts'
import { METHODS } from '../../src/schema/vocabulary.ts'
import { extractFrom, useBrowser } from '../support/browser.ts'
import { snapshotOf } from '../support/snapshot.ts'

const FOLDER = 'test/fixtures/cases'
const chromium = useBrowser()

test.each(readdirSync(FOLDER).filter((file) => file.endsWith('.html')))(
  'the bundle with its short names reads %s as the source does',
  async (file) => {
    const page = await chromium.open(readFileSync(`${FOLDER}/${file}`))
    const snapshot = await snapshotOf(page)
    for (const method of METHODS)
      expect(await extractFrom(page, { method })).toEqual(extract(snapshot, { method }).schema)
  },
)

test('no field of the schema has a short name', () => {
  const format = readFileSync('schemas/page-schema.json', 'utf8')
  expect(SHORTENED.filter((name) => format.includes(`"${name}":`))).toEqual([])
})
