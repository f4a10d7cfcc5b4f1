import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { InputError } from '../../src/schema/input-error.ts'
import { isUnified, parseDocuments, parsePageSchemas } from '../../src/schema/parse.ts'

const form = {
  kind: 'search',
  confidence: 1,
  domain: null,
  name: null,
  action: null,
  method: null,
  controls: [
    { id: 'c0', name: 'q', type: 'text', index: 0, selector: 'input', label: '书名', block: 1, row: 1, column: 1 },
  ],
  attributes: [],
  submission: {
    replay: 'browser',
    enctype: 'text/plain',
    encoding: 'UTF-8',
    submitter: null,
    entries: [{ control: 'c0' }],
  },
  expression: 'TE',
  rules: [],
}
const page = (title = 'A', forms = [form]) => ({
  formatVersion: 1,
  url: 'https://site.test/',
  title,
  forms,
  warnings: [],
})
const line = (value) => JSON.stringify(value)
const pretty = (value) => JSON.stringify(value, null, 2)
const unified = { formatVersion: 1, domain: null, attributes: [], sites: [] }

const LAYOUTS = [
  (pages) => pages.map(line).join('\n'),
  (pages) => `\r\n${pages.map(line).join('\r\n\r\n')}\r\n`,
  (pages) => pages.map((each) => `\ufeff${pretty(each)}`).join(''),
  (pages) => pages.map((each) => pretty([each])).join('\n'),
  line,
  pretty,
]

test('every layout gives the same pages, whatever their texts hold', () => {
  const titles = fc.array(fc.string({ unit: fc.constantFrom(...'"\\{}[]\n\r,a书\u2028') }), { maxLength: 4 })
  fc.assert(
    fc.property(titles, fc.constantFrom(...LAYOUTS), (texts, layout) => {
      const pages = texts.map((title) => page(title))
      expect(parsePageSchemas(layout(pages))).toEqual(pages)
    }),
    { seed: 1, numRuns: 300 },
  )
})

test('a unified interface is told from a page', () => {
  expect(parseDocuments(line(unified) + line(page())).map(isUnified)).toEqual([true, false])
})

describe('an error names the place and the cause', () => {
  const good = line(page())
  test.for([
    [
      `${good}\n${line(page('A', [{ ...form, kind: 'quiz' }]))}`,
      /^line 2: forms\[0\]\.kind is "quiz"; expected \("search"/,
    ],
    [`${good}\r\n\r\n${line({ ...page(), url: undefined })}`, /^line 3: url is missing/],
    [pretty([page(), { ...page(), title: 7 }]), /^item 2 of the array on line 1: title is 7; expected string/],
    [line({ formatVersion: 2, sheets: [] }), /^line 1: formatVersion is 2, and this release reads 1/],
    [`${good}\n${good.slice(0, 50)}`, /^line 2: the JSON is damaged or cut short/],
    [`${good}\n${good.slice(0, 50)}\n${good}`, /^line 2: the JSON is damaged or cut short/],
    ['{\n"a": 1,\n"b": 2,\n}', /^line 3: the JSON is damaged/],
    ['page.html  Books\n  Form 0: search', /^line 1: expected JSON, but found "page.html.*--format jsonl/],
    ['{\n"a": NaN,\n"b": 2\n}', /^line 1 or below: the JSON is damaged.*NaN.*\)$/],
    [line({ format: 'formlens-library', formatVersion: 1, sites: [] }), /^line 1: this is a library/],
    ['[null]', /^item 1 of the array on line 1: the record is null/],
    [line(unified), /^line 1: this is a unified interface/],
  ])('%#', ([text, message]) => expect(() => parsePageSchemas(text)).toThrow(message))
})

describe('damaged input is read or refused, and never crashes the reader', () => {
  const survives = (text) => {
    let documents = []
    try {
      documents = parseDocuments(text)
    } catch (error) {
      expect(error).toBeInstanceOf(InputError)
      expect(error.message).toMatch(/line \d+/)
      expect(error.message.length).toBeLessThan(400)
    }
    expect(parseDocuments(line(documents))).toEqual(documents)
  }

  test('edits of the text', () => {
    const edit = fc.tuple(fc.nat(), fc.nat(30), fc.oneof(fc.constantFrom(...'"\\{}[],:\n\0', ''), fc.string()))
    fc.assert(
      fc.property(fc.constantFrom(...LAYOUTS), fc.array(edit, { minLength: 1, maxLength: 3 }), (layout, edits) => {
        let text = layout([page(), unified])
        for (const [at, cut, put] of edits)
          text = text.slice(0, at % (text.length + 1)) + put + text.slice((at % (text.length + 1)) + cut)
        survives(text)
      }),
      { seed: 2, numRuns: 2000 },
    )
  })

  test('any value in any field', () => {
    fc.assert(
      fc.property(fc.nat(34), fc.jsonValue(), (position, value) => {
        let seen = 0
        survives(JSON.stringify(page(), (_, own) => (seen++ === position + 1 ? value : own)))
      }),
      { seed: 3, numRuns: 2000 },
    )
  })

  test('deep nesting and long texts', () => {
    for (const text of [
      '['.repeat(1e5),
      '['.repeat(1e5) + ']'.repeat(1e5),
      line({ ...page(), forms: 'x'.repeat(1e7) }),
    ])
      survives(text)
  })
})
