import fc from 'fast-check'
import { expect, test } from 'vitest'
import { messageOf, slotsOf } from '../../src/query/template/message.ts'

const SEEDED = { seed: 5, numRuns: 300 }
const key = fc.oneof(fc.constantFrom('__proto__', 'constructor', 'a/b', '~1', ''), fc.stringMatching(/^[a-z中]{1,4}$/))
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(fc.string(), fc.integer(), fc.boolean(), fc.constant(null)),
    fc.array(tie('json'), { maxLength: 3 }),
    fc.dictionary(key, tie('json'), { maxKeys: 3 }),
  ),
}))

const again = (message) => messageOf({ ...message, url: message.url.replace(/\?.*/, '') }, slotsOf(message))

test('a JSON body that is taken apart goes together as it was', () => {
  fc.assert(
    fc.property(json, (value) => {
      const message = { method: 'POST', url: 'https://site.test/api', headers: {}, body: JSON.stringify(value) }
      expect(again(message)).toEqual(message)
    }),
    SEEDED,
  )
})

test('a query keeps its names and values', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(key, fc.string({ unit: 'grapheme' }))), (pairs) => {
      const url = `https://site.test/find?${new URLSearchParams(pairs)}`
      const { searchParams } = new URL(again({ method: 'GET', url, headers: {}, body: null }).url)
      expect([...searchParams].sort()).toEqual(pairs.toSorted())
    }),
    SEEDED,
  )
})
