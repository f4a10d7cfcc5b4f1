import fc from 'fast-check'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import { extract } from '../../src/extract/extract.ts'
import { Bands } from '../../src/extract/layout/bands.ts'
import { pageSchemaFormat } from '../../src/schema/page-schema.ts'
import { METHODS } from '../../src/schema/vocabulary.ts'

const rect = fc
  .record({
    left: fc.nat(900),
    top: fc.nat(700),
    width: fc.integer({ min: 1, max: 200 }),
    height: fc.integer({ min: 1, max: 120 }),
  })
  .map(({ left, top, width, height }) => ({ left, top, right: left + width, bottom: top + height }))

test('bands find each thing in an area once', () => {
  const property = fc.property(fc.array(rect, { maxLength: 80, size: 'max' }), rect, (rects, area) => {
    const found = []
    new Bands(rects.map((place, at) => ({ rect: place, at }))).some(area, ({ at }) => found.push(at) < 0)
    const meets = (b) => b.right > area.left && b.left < area.right && b.bottom > area.top && b.top < area.bottom
    expect(found.sort((a, b) => a - b)).toEqual(rects.flatMap((b, at) => (meets(b) ? at : [])))
  })
  fc.assert(property, { seed: 3, numRuns: 200 })
})

const WORDS = [
  'Price',
  'from',
  'to',
  '-',
  'Title:',
  'Sort by',
  'e.g. 1999',
  '年',
  '月',
  'First',
  'Last',
  'AND',
  'exact',
  'km',
  'Ascending',
]
const TYPES = ['text', 'text', 'select', 'select', 'radio', 'checkbox', 'number', 'date', 'password', 'submit']
const word = fc.constantFrom(...WORDS)
const item = fc.record({
  type: fc.option(fc.constantFrom(...TYPES), { freq: 2 }),
  text: word,
  name: fc.constantFrom('a', 'b', 'min', 'max', 'sort'),
  options: fc.array(word, { maxLength: 3 }),
  endsRow: fc.boolean(),
})

/** Lays items out in rows, in one form. */
function snapshotOf(items, shift = 0) {
  const texts = []
  const controls = []
  let [left, top] = [shift, shift]
  items.forEach(({ type, text, name, options, endsRow }, order) => {
    const placed = { order, node: 0, rect: { left, top, right: left + 60, bottom: top + 20 } }
    ;[left, top] = endsRow ? [shift, top + 26] : [left + 66, top]
    if (type === null)
      texts.push({ ...placed, text, tag: 'text', fontSize: 16, bold: false, unseen: false, names: [], target: '' })
    else {
      const blank = Object.fromEntries(
        'htmlId caption placeholder prompt declaredName ariaLabel title autocomplete icon'
          .split(' ')
          .map((key) => [key, '']),
      )
      const offered = type === 'select' ? options.map((option) => ({ text: option, value: option })) : undefined
      controls.push({
        ...blank,
        type,
        name,
        index: controls.length,
        selector: 'input',
        path: [],
        frame: 0,
        owner: 0,
        native: true,
        placed,
        options: offered,
      })
    }
  })
  const owner = {
    name: null,
    htmlId: '',
    role: '',
    action: 'https://a.test/',
    method: 'GET',
    enctype: 'application/x-www-form-urlencoded',
    encoding: 'utf-8',
    links: 0,
  }
  const nodes = [{ parent: -1, tag: 'form', role: '', name: '', first: 0, last: items.length - 1 }]
  return {
    url: 'https://a.test/',
    siteName: '',
    title: '',
    about: '',
    language: '',
    encoding: 'utf-8',
    nodes,
    texts,
    controls,
    owners: [owner],
    unreadFrames: [],
    warnings: [],
  }
}

const items = fc.array(item, { maxLength: 30, size: 'max' })

test.each(METHODS)('%s gives a valid schema with each field in exactly one attribute', (method) => {
  const property = fc.property(items, (list) => {
    const { schema } = extract(snapshotOf(list), { method })
    v.parse(pageSchemaFormat, schema)
    const fields = schema.forms.flatMap(({ controls }) =>
      controls.filter(({ type }) => type !== 'submit' && type !== 'password'),
    )
    const used = schema.forms.flatMap(({ attributes }) => attributes.flatMap(({ controls }) => controls))
    expect(used.sort()).toEqual(fields.map(({ id }) => id).sort())
  })
  fc.assert(property, { seed: 11, numRuns: 300 })
})

test('extraction leaves its snapshot as it was, and does not mind where the form is drawn', () => {
  const property = fc.property(items, fc.nat(5000), (list, shift) => {
    const snapshot = snapshotOf(list)
    const { schema } = extract(snapshot)
    expect(snapshot).toEqual(snapshotOf(list))
    expect(extract(snapshotOf(list, shift)).schema).toEqual(schema)
  })
  fc.assert(property, { seed: 12, numRuns: 200 })
})
