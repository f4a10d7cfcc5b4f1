import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { buildRequest } from '../../src/query/build-request.ts'
import { exportSource } from '../../src/query/export/export-source.ts'
import { passesPattern } from '../../src/query/plan/pattern.ts'
import { box, field, select, site, toggles, unifiedOver } from '../support/made-forms.ts'
import { ends, one, summary } from '../support/plans.ts'

describe('presets', () => {
  const mode = select('m', ['lacks', 'has'], { duty: 'operator', operators: [null, 'contains'] })
  const shop = site([
    field('Author', 'text', [box('a')]),
    field('Memo', 'text', [mode, box('memo')]),
    field('Format', 'enum', [select('f', ['Hardcover', 'Paperback'])]),
    field('Subject', 'enum', [select('s', ['Any', 'Art'])]),
    field('State', 'enum', toggles('radio', 'st', ['All', 'New', 'Used'], 'All'), { values: ['New', 'Used'] }),
    field('Seller', 'enum', toggles('radio', 'se', ['Shop', 'Private'], 'Shop'), { values: ['Shop', 'Private'] }),
    field('Signed', 'boolean', toggles('checkbox', 'si', ['Signed'], 'Signed')),
    field('Price', 'money', [box('lo', { duty: 'min' }), box('hi', { duty: 'max', value: '50' })]),
    field('Shelf', 'enum', [select('sh', ['Top'], { disabled: true })]),
  ])
  shop.schema.submission.entries.push({ name: 'lang', value: 'en' })
  const presets = (values: string[]) =>
    buildRequest(shop, values).plan.flatMap(({ preset, label, sent }) => (preset ? `${label} ${sent}` : []))

  test('what the form sends unasked is listed, without prompts, constants and idle match modes', () => {
    expect(presets(['Author=Lu Xun'])).toEqual(['Format Hardcover', 'Seller Shop', 'Signed ☑', 'Price ≤ 50'])
    expect(buildRequest(shop, ['Author=Lu Xun']).plan.filter(({ outcome }) => outcome !== 'exact')).toEqual([])
  })

  test('what is asked replaces a preset, and brings its match mode into play', () => {
    const asked = ['Format=Paperback', 'Seller=Private', 'Signed=false', 'Price=5..', 'Memo=x']
    expect(presets(asked)).toEqual(['Memo lacks', 'Price ≤ 50'])
  })

  test.each(['curl', 'playwright'] as const)('the %s export names them', (format) =>
    expect(exportSource(format, shop)).toMatch(/Also sent.*Format: Hardcover/),
  )

  test("a tool's description names a box's preset", () => expect(exportSource('tool', shop)).toMatch(/Starts as.*50/))
})

describe('a total beside its parts', () => {
  const count = (name: string) => field(name, 'number', [select(name, [0, 1, 2, 3, 4, 5, 6])])
  const counts = (links) =>
    Object.entries(links).map(([key, own]: [string, object]) => ({ key, concept: key, type: 'number', ...own }))
  const total = { parts: [[0, 'total']] }
  const whole = unifiedOver(
    site([count('pax')]),
    counts({ passengers: { members: [0] }, adults: total, children: total }),
  )
  const parted = unifiedOver(
    site(['a', 'c', 'i'].map(count)),
    counts({
      passengers: { parts: [0, 1, 2].map((at) => [at, 'addend']) },
      adults: { members: [0] },
      children: { members: [1] },
    }),
  )
  const all = { passengers: one('3'), adults: one('2'), children: one('1') }

  test('nobody is counted twice', () => {
    expect(summary(whole, all)).toEqual(['pax=3', 'exact', ...Array(2).fill('approximated count-summed')])
    expect(summary(parted, all)).toEqual(['a=2&c=1&i=0', 'exact', 'exact', 'exact'])
  })

  test('the rest of a total goes to a count that was not asked', () => {
    const asked = { passengers: one('3'), children: one('1') }
    expect(summary(whole, asked)[0]).toBe('pax=3')
    expect(summary(parted, asked)).toEqual(['a=2&c=1&i=0', 'approximated count-rest', 'exact'])
  })

  test('a total below its parts sends nothing', () =>
    expect(summary(whole, { ...all, passengers: one('2') }).slice(1)).toEqual(Array(3).fill('dropped below-parts')))
})

describe('a period that ends before it starts', () => {
  const day = (label: string, concept = 'date') => field(label, 'date', [box(label, { type: 'date' })], { concept })
  test.each([
    [day('A', 'check-in'), day('B', 'check-out')],
    [day('A', 'departure-date'), day('B', 'return-date')],
    [day('A', 'pickup-date'), day('B', 'dropoff-date')],
    [day('Arrive'), day('Depart')],
    [day('Depart'), day('Arrive')],
    [day('开始日期'), day('结束日期')],
  ])('is refused: $label', (start, end) => {
    const ask = (last: string) => () =>
      buildRequest(site([start, end]), { [end.label]: last, [start.label]: '2027-03-09' })
    expect(ask('2027-03-08')).toThrow(`“${end.label}” is before “${start.label}”.`)
    expect(ask('2027-03-09')).not.toThrow()
  })

  test('on one day, the times decide', () => {
    const clock = (concept: string) => field(concept, 'time', [box(concept, { type: 'time' })], { concept })
    const hire = site([day('A', 'pickup-date'), clock('pickup-time'), day('B', 'dropoff-date'), clock('dropoff-time')])
    const values = ['A=2027-03-09', 'B=2027-03-09', 'pickup-time=14:00']
    expect(() => buildRequest(hire, [...values, 'dropoff-time=9:00'])).toThrow(/is before/)
    expect(() => buildRequest(hire, values)).not.toThrow()
  })

  test('unrelated dates may be in any order', () =>
    expect(
      buildRequest(site([day('Issued'), day('Paid')]), ['Issued=2027-03-09', 'Paid=2027-03-01']).plan,
    ).toHaveLength(2))
})

describe("a page's pattern", () => {
  test.each([
    ['(a+)+b', false],
    ['(a|a?)*'.repeat(3), true],
    ['(?:(?:){99999}){99999}', undefined],
    ['(a)\\1*', undefined],
    ['('.repeat(1999) + ')'.repeat(1999), expect.toBeOneOf([false, undefined])],
    ['[a-', true],
  ])('pattern %# is answered or given up', (pattern, expected) =>
    expect(passesPattern(pattern, 'a'.repeat(80))).toEqual(expected),
  )

  test('agrees with the engine', () => {
    const pieces = [
      ...'ab1.|*+?()^$',
      '(?=a)',
      '(?!b)',
      '(?<=a)',
      '(?<!b)',
      '\\b',
      '\\d',
      '[^a]',
      '{2}',
      '{1,3}',
      '(a|b1)',
      '(a?)',
    ]
    const patterns = fc.string({ unit: fc.constantFrom(...pieces), minLength: 1, maxLength: 6 })
    const property = fc.property(
      patterns,
      fc.string({ unit: fc.constantFrom(...'ab1😀'), maxLength: 4 }),
      (pattern, text) => {
        let expected = true
        try {
          expected = new RegExp(`^(?:${new RegExp(pattern, 'v').source})$`, 'v').test(text)
        } catch {
          // A browser ignores it.
        }
        expect(passesPattern(pattern, text)).toBe(expected)
      },
    )
    fc.assert(property, { seed: 5, numRuns: 3000 })
  })

  test('one that cannot be checked is not exact', () =>
    expect(
      buildRequest(site([field('Code', 'text', [box('c', { pattern: '(.)\\1' })])]), ['Code=ab']).plan,
    ).toMatchObject([{ outcome: 'approximated', reasons: [{ code: 'pattern-unchecked' }] }]))
})

test('a range with one required end that is empty is missing', () =>
  expect(buildRequest(site([field('Price', 'money', ends('p', { required: true }))]), ['Price=5..']).missing).toEqual([
    'Price',
  ]))
