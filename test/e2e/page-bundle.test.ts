import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { extract } from '../../src/extract/extract.ts'
import { METHODS } from '../../src/schema/vocabulary.ts'
import { extractFrom, useBrowser } from '../support/browser.ts'
import { snapshotOf } from '../support/snapshot.ts'

const FOLDER = 'test/fixtures/cases'
const chromium = useBrowser()

test.each(readdirSync(FOLDER).filter((file) => file.endsWith('.html')))(
  'the bundle reads %s as the source does',
  async (file) => {
    const page = await chromium.open(readFileSync(`${FOLDER}/${file}`))
    const snapshot = await snapshotOf(page)
    for (const method of METHODS)
      expect(await extractFrom(page, { method })).toEqual(extract(snapshot, { method }).schema)
  },
)
