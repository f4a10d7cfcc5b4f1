import fc from 'fast-check'
import { expect, test } from 'vitest'
import { currencyOf } from '../../src/language/values/currency-of.ts'
import { formatDate, readDate } from '../../src/language/values/dates.ts'
import { monthOf } from '../../src/language/values/month-of.ts'
import { readInterval } from '../../src/language/values/read-interval.ts'
import { formatTime, readTime } from '../../src/language/values/times.ts'
import { buildRequest } from '../../src/query/build-request.ts'
import { planSites } from '../../src/query/plan/plan-sites.ts'
import { InputError } from '../../src/schema/input-error.ts'
import { box, field, select, site, unifiedOver } from '../support/made-forms.ts'

const RUNS = { seed: Number(process.env.SEED ?? 5), numRuns: Number(process.env.RUNS ?? 400) }

test.each([
  ['Under $10', 'en', '-Infinity 10 USD'],
  ['$1,000 to $2,500.50', 'en', '1000 2500.5 USD'],
  ['£5,000', 'en', '5000 5000 GBP'],
  ['1.000 – 2.500 €', 'de', '1000 2500 EUR'],
  ['1,5 Mio. €', 'de', '1500000 1500000 EUR'],
  ['10 000 kr', 'sv', '10000 10000 SEK'],
  ['$1.2M+', 'en', '1200000 Infinity USD'],
  ['RMB500', 'zh', '500 500 CNY'],
  ['R$500', 'pt', '500 500 BRL'],
  ['20k-30k', '', '20000 30000 null'],
  ['10-20万', 'zh', '100000 200000 null'],
  ['8000-1万元', 'zh', '8000 10000 CNY'],
  ['不超过５０元', 'zh', '-Infinity 50 CNY'],
  ['90㎡以上', 'zh', '90 Infinity m2'],
  ['5千米', 'zh', '5 5 km'],
  ['三室', 'zh', '3 3 null'],
  ['十二', 'zh', '12 12 null'],
  ['一万以下', 'zh', '-Infinity 10000 null'],
  ['Within 25 miles', 'en', '-Infinity 25 mi'],
  ['30 min', 'en', '30 30 min'],
  ['no more than 3', 'en', '-Infinity 3 null'],
  ['1990s', 'en', '1990 1999 null'],
  ['-5', '', '-5 -5 null'],
  ['2 adults 1 child', 'en', null],
  ['Any', 'en', null],
  ['统一价', 'zh', null],
])('%j is read', (text, language, expected) => {
  const read = readInterval(text, language)
  expect(read && `${read.low} ${read.high} ${read.unit}`).toBe(expected)
})

test.each([
  ['2:30 PM', 870],
  ['12:15 a.m.', 15],
  ['1430', 870],
  ['下午2点', 840],
  ['12 noon', 720],
  ['25:00', null],
])('%j is a time', (text, minutes) => expect(readTime(text)).toBe(minutes))

test('numbers, dates and times come back as they were written', () => {
  const days = fc.date({ min: new Date('1000-01-01'), max: new Date('9999-12-31'), noInvalidDate: true })
  const languages = fc.constantFrom('en-US', 'en-IN', 'de-DE', 'fr-FR', 'de-CH', 'zh-CN', 'ru-RU')
  const property = fc.property(fc.nat(1e9), languages, days, fc.nat(1439), (cents, language, day, minutes) => {
    const iso = day.toISOString().slice(0, 10)
    expect(readInterval((cents / 100).toLocaleString(language), language)?.low).toBe(cents / 100)
    expect(formatDate(readDate(iso), 'YYYY-MM-DD')).toBe(iso)
    expect(readTime(formatTime(minutes))).toBe(minutes)
  })
  fc.assert(property, RUNS)
})

const PIECES = [
  ...'0159 .,-:/$€万千月年十两+<()T',
  '..',
  '2027',
  '02',
  '1e9',
  '9'.repeat(30),
  'under',
  'to',
  'km',
  'pm',
  'Mar',
  'constructor',
  '\ud800',
]
const noise = fc.oneof(fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 9 }), fc.string({ unit: 'binary' }))

test('the readers answer any text with a sound value or null', () => {
  const property = fc.property(noise, fc.constantFrom('', 'de', 'zh-TW', '__proto__'), (text, language) => {
    const interval = readInterval(text, language)
    if (interval) expect(interval.low).toBeLessThanOrEqual(interval.high)
    expect(currencyOf(text, language) ?? 'USD').toMatch(/^[A-Z]{3}$/)
    expect(String(monthOf(text) ?? 1)).toMatch(/^([1-9]|1[0-2])$/)
    expect(readTime(text) ?? 0).toBeLessThanOrEqual(1440)
    const date = readDate(text)
    if (date?.day) expect(new Date(formatDate(date, 'YYYY-MM-DD')).getUTCDate()).toBe(date.day)
  })
  fc.assert(property, RUNS)
})

test('any value on any control is sent, refused, or shown with a reason', () => {
  const types = fc.constantFrom('text', 'number', 'money', 'date', 'time', 'enum', 'boolean')
  const share = fc.record({
    duty: fc.constantFrom('value', 'min', 'max', 'unit'),
    piece: fc.constantFrom(undefined, undefined, 'day', 'month-year', 'hour'),
  })
  const control = fc.oneof(
    fc
      .tuple(share, fc.constantFrom('text', 'number', 'range', 'date', 'checkbox'))
      .map(([own, type]) => box('n', { ...own, type })),
    fc.tuple(share, fc.array(noise, { maxLength: 4 })).map(([own, texts]) => select('n', texts, own)),
  )
  const condition = fc.oneof(
    fc.record({ values: fc.array(noise, { minLength: 1, maxLength: 2 }) }),
    fc.record({ min: noise, max: noise }),
  )
  const property = fc.property(
    types,
    types,
    fc.array(control, { maxLength: 3 }),
    condition,
    noise,
    (ours, theirs, controls, asked, text) => {
      const own = site([field('Field', theirs, controls)])
      const [{ plan }] = planSites(unifiedOver(own, [{ key: 'k', type: ours, members: [0] }]), { k: asked })
      expect(plan.conditions.length).toBe(
        Object.values(asked)
          .flat()
          .some((value) => value.trim())
          ? 1
          : 0,
      )
      for (const { outcome, reasons } of plan.conditions) {
        expect(reasons.length === 0).toBe(outcome === 'exact')
        expect(Object.keys(plan.settings).length === 0).toBe(outcome === 'dropped')
      }
      expect(JSON.stringify(plan.settings)).not.toMatch(/"text":"[^"]*(NaN|Infinity|undefined|\de\+\d)/)
      try {
        buildRequest(own, { Field: text })
      } catch (error) {
        expect(error).toBeInstanceOf(InputError)
      }
    },
  )
  fc.assert(property, RUNS)
})
