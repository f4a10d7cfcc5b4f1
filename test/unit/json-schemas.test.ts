import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { jsonSchemas } from '../../src/tools/json-schemas.ts'

test('the published JSON Schemas are current (if not, run `npm run schemas`)', () => {
  const published = readdirSync('schemas').map((name) => [name, JSON.parse(readFileSync(`schemas/${name}`, 'utf8'))])
  expect(Object.fromEntries(published)).toEqual(jsonSchemas())
})
