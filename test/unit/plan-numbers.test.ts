import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readInterval } from '../../src/language/values/read-interval.ts'
import { unitOf } from '../../src/language/values/units.ts'
import { buildRequest, buildRequests } from '../../src/query/build-request.ts'
import { box, field, select, site, unifiedOver } from '../support/made-forms.ts'
import { ends, sentBy } from '../support/plans.ts'

const rent = field('租金', 'money', ends(), { unit: 'CNY' })
const total = field('总价（万元）', 'money', ends(), { unit: 'CNY' })
const euros = field('Price', 'money', ends(), { unit: 'EUR' })
const number = (label: string, more = {}) => field(label, 'number', [box('n', { type: 'number' })], more)
const weights = field('Weight (g)', 'number', ends('p', { type: 'number' }))
const disks = field('Disk', 'number', [select('n', ['Any', '512 GB', '1 TB', '2 TB'])], { unit: 'GB' })
const compared = field(
  'Find',
  'text',
  [select('op', ['=', '>', '<'], { duty: 'operator', operators: ['equals', 'at-least', 'at-most'] }), box('n')],
  { operators: ['equals', 'at-least', 'at-most'] },
)

test.each([
  [rent, '', '五百元..三千五', 'p1=500&p2=3500'],
  [rent, '', '三百..', 'p1=300'],
  [rent, '', '1.5万..两万三', 'p1=15000&p2=23000'],
  [rent, '', '三千零五..1万5', 'p1=3005&p2=15000'],
  [rent, '', '１２．．３００', 'p1=12&p2=300'],
  [rent, '', '三到五百', 'p1=300&p2=500'],
  [rent, '', '1..2万', 'p1=10000&p2=20000'],
  [rent, '', '人民币叁佰元以下', 'p2=300'],
  [rent, '', '三四百..', 'p1=三四百 as-typed'],
  [rent, '', '五百多..', 'p1=五百多 as-typed'],
  [total, '', '五百..两千万', 'p1=500&p2=2000'],
  [total, '', '..5000元', 'p2=0.5'],
  [total, '', '..三千', /ambiguous/],
  [euros, 'de', '..1.500 €', 'p2=1500'],
  [euros, 'de', '9.5..1.500,25', 'p1=9,5&p2=1500,25'],
  [euros, 'de', '..1,500', /ambiguous.*1500 or 1\.5\b/],
  [euros, 'en', '..1.500 €', /ambiguous/],
  [euros, '', '..1.500', /ambiguous/],
  [euros, '', '..1,500', 'p2=1500'],
  [euros, 'en', '$5..€9', /USD and EUR/],
  [euros, 'en', '5k-10k', 'p1=5000&p2=10000'],
  [number('Size'), 'en', '1.125', 'n=1.125'],
  [number('Size'), 'es-MX', '1,125', 'n=1125'],
  [number('Size'), '', '1,125', /1125 or 1\.1250/],
  [number('Size'), 'de', 1.125, 'n=1.125'],
  [number('Size'), 'en', '-0.0000001', 'n=-0.0000001'],
  [number('Bedrooms'), 'en', '3 bedrooms', 'n=3'],
  [number('Weight (kg)'), 'en', '500 g', 'n=0.5 converted'],
  [number('Weight (kg)'), 'en', '5 g', 'n=0.005 converted'],
  [number('Weight (kg)'), 'en', '5 km', /measures in kg/],
  [number('重量（公斤）'), 'zh', '三斤', 'n=1.5 converted'],
  [number('距离（公里）'), 'zh', '一万五千米', 'n=15 converted'],
  [number('距离（公里）'), 'zh', '五百千米', 'n=500'],
  [number('Cooking time (min)'), 'en', '1.5 hours', 'n=90 converted'],
  [number('Heat (°C)'), 'en', '70 °F', /measures in °C/],
  [field('Weight (g)', 'text', [box('n')]), 'en', '2 kg', 'n=2000 converted'],
  [weights, 'en', '500 g..2 kg', 'p1=500&p2=2000 converted'],
  [weights, 'en', '500g - 2kg', 'p1=500&p2=2000 converted'],
  [weights, 'en', 'under 5..', /is no number/],
  [disks, 'en', '1 TB', 'n=1 TB'],
  [compared, 'en', '100..', 'op=>&n=100'],
  [compared, 'en', '<= 100', 'op=<&n=100'],
  [field('Find', 'text', [box('n')]), 'en', '100..200', 'n=100..200 range-as-text'],
  [field('At', 'time', [box('n', { type: 'time' })]), 'zh', '3点半', /is no number/],
  [field('On', 'date', [box('n', { type: 'date' })]), 'en', '9-12 March 2027', /is no number/],
  [field('On', 'date', [box('n', { type: 'date' })]), 'zh', '二〇二七年三月九日', 'n=2027-03-09'],
])('value %# is read rightly or refused', (own, language, value, expected) => {
  const send = () => sentBy(buildRequest(site([own], { language }), { [own.label]: value }))
  if (expected instanceof RegExp) expect(send).toThrow(expected)
  else expect(send()).toBe(expected)
})

test.each([
  '12abc',
  '5 stone',
  '1e5',
  '1/2',
  '10²',
  '1,2,3',
  '1.2.3',
  '5 (12)',
  '3 kg 200',
  '一个半',
  '0.12345678901234567',
])('%j is refused rather than read in part', (value) =>
  expect(() => buildRequest(site([number('Mass (kg)')]), { Mass: value })).toThrow(/is no number/),
)

test('over sites that mark decimals differently, a number with two readings is refused', () => {
  const unified = unifiedOver(site([euros], { language: 'de' }), [
    { key: 'k', type: 'money', unit: 'EUR', members: [0] },
  ])
  expect(buildRequests(unified, ['k=..1.500'])[0].request.url).toMatch(/p2=1500$/)
  unified.sites.push(site([euros]))
  expect(() => buildRequests(unified, ['k=..1.500'])).toThrow(/ambiguous/)
})

test('every Chinese numeral comes back as its number', () => {
  const spell = (amount: number): string => {
    const [size, sign] = [[1e8, '亿'] as const, ...[...'万千百十'].map((it, at) => [10 ** (4 - at), it] as const)].find(
      ([size]) => amount >= size,
    ) ?? [1, '']
    if (!sign) return '零一二三四五六七八九'[amount]
    const rest = amount % size
    return spell(Math.floor(amount / size)) + sign + (rest ? (rest < size / 10 ? '零' : '') + spell(rest) : '')
  }
  const digits = fc.array(fc.oneof(fc.constant(0), fc.nat(9)), { minLength: 1, maxLength: 11 })
  const property = fc.property(digits, fc.constantFrom('zh', 'de'), (drawn, language) => {
    const amount = Number(drawn.join(''))
    expect(readInterval(spell(amount), language), spell(amount)).toMatchObject({ low: amount, unread: [] })
  })
  fc.assert(property, { seed: 5, numRuns: 1000 })
})

test.each([
  ['Weight in g', 'g'],
  ['Length [in]', 'in'],
  ['Width, cm', 'cm'],
  ['重量/克', 'g'],
  ['里程（万公里）', 'km'],
  ['Speed (km/h)', 'km/h'],
  ['Area (m²)', 'm2'],
  ['Years of experience', 'year'],
  ['Consumption (l/100km)', null],
  ['Bedroom(s)', null],
  ['Year', null],
  ['Publication years', null],
  ['Age (years)', 'year'],
  ['Weight (min)', null],
  ['Adults (12+ years)', null],
])('the label %j names the unit %j', (label, unit) => expect(unitOf(label, label)).toBe(unit))
