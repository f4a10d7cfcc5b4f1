import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { correctedOf } from '../../src/corrections/apply.ts'
import { domainOf } from '../../src/corrections/saved-site.ts'
import { readLibraryFile } from '../../src/extension/library/read-file.ts'
import { InputError } from '../../src/schema/input-error.ts'
import { parseLibraryFile, printLibraryFile } from '../../src/schema/library-file.ts'
import { unifySites } from '../../src/unify/unify-sites.ts'
import { asJsonLines, pageWith } from '../support/library.ts'

// Users hold files like this one. Never regenerate it: add a fixture for each new format version.
const VERSION_1 = readFileSync('test/fixtures/library-v1.json', 'utf8')
const RUNS = { seed: 41, numRuns: 200 }

test('a version 1 library opens whole', () => {
  const { sites } = parseLibraryFile(VERSION_1)
  expect(JSON.parse(printLibraryFile(sites))).toEqual(JSON.parse(VERSION_1))
  expect(sites.map(domainOf)).toEqual(['books', 'books', 'books', 'airfare', 'Weekend trips'])
  expect(correctedOf(sites[0]).form.attributes[1].label).toBe('Writer')
})

test.each([
  ['a byte order mark and CRLF', Buffer.from(`\ufeff${VERSION_1.replaceAll('\n', '\r\n')}`)],
  ['UTF-16', Buffer.from(`\ufeff${VERSION_1}`, 'utf16le')],
  ['other indentation', JSON.stringify(JSON.parse(VERSION_1), null, 2)],
])('a library saved with %s reads the same', async (_, content) => {
  expect(await readLibraryFile(new Blob([content]))).toEqual(parseLibraryFile(VERSION_1))
})

test('page schemas in JSON Lines are read', () => {
  const pages = [pageWith('https://a.test/', { q: 'Title' }), pageWith('https://b.test/', { q: '书名' })]
  expect(parseLibraryFile(asJsonLines(pages))).toEqual({ sites: [], pages })
})

test.each([
  ['', 'empty'],
  [VERSION_1.slice(0, 5000), 'damaged or cut short'],
  [VERSION_1.replace('"formatVersion":1', '"formatVersion":2'), 'Update Formlens'],
  [VERSION_1.replace('"savedAt":', '"savedAt":-'), 'sites[0].savedAt'],
  [VERSION_1.replace(/"readAt":\d+/, '"readAt":1e18'), 'sites[0].readAt is 1000000000000000000'],
  [VERSION_1.replace(/"id":"[\w-]{36}"/g, '"id":"same"'), 'sites[0] and sites[1] have one id'],
  ['{"name":"something else"}', 'neither a Formlens library nor a page schema'],
  [Buffer.from([0x7b, 0xca, 0xe9, 0xc3, 0x7d]), 'not UTF-8'],
])('a bad file is refused with its cause (%#)', async (content, cause) => {
  await expect(readLibraryFile(new Blob([content]))).rejects.toThrow(cause)
})

/** Whatever is let in must be fit to unify, since it would stay in the library. */
function expectRefusedOrUsable(text: string) {
  let sites = []
  try {
    sites = parseLibraryFile(text).sites
  } catch (error) {
    expect(error).toBeInstanceOf(InputError)
  }
  expect(unifySites(sites, 'books').sites).toHaveLength(sites.length)
}

test('a library with a stretch of its text replaced is refused or usable', () => {
  const splices = fc.tuple(fc.nat(VERSION_1.length), fc.nat(30), fc.string({ unit: 'binary', maxLength: 4 }))
  fc.assert(
    fc.property(splices, ([at, length, text]) =>
      expectRefusedOrUsable(VERSION_1.slice(0, at) + text + VERSION_1.slice(at + length)),
    ),
    RUNS,
  )
})

test('a library with one of its values replaced is refused or usable', () => {
  let values = 0
  JSON.parse(VERSION_1, () => values++)
  const odd = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constantFrom(undefined, [], '', '__proto__', 'constructor'))
  fc.assert(
    fc.property(fc.nat(values - 2), odd, (chosen, replacement) => {
      let at = 0
      expectRefusedOrUsable(
        JSON.stringify(JSON.parse(VERSION_1, (_, value) => (at++ === chosen ? replacement : value))),
      )
    }),
    RUNS,
  )
})
