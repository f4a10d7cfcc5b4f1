import { describe, expect, test } from 'vitest'
import { planSites } from '../../src/query/plan/plan-sites.ts'
import { box, field, select, site, toggles, unifiedOver } from '../support/made-forms.ts'
import { ask, BUCKETS, ends, one, price, USD } from '../support/plans.ts'

describe('ranges', () => {
  const lists = price([
    select('lo', ['Any', '$5', '$10', '$20'], { duty: 'min' }),
    select('hi', ['Any', '$10', '$20'], { duty: 'max' }),
  ])
  const compared = price(
    [select('op', ['=', '<', '>'], { duty: 'operator', operators: ['equals', 'at-most', 'at-least'] }), box('p')],
    { operators: ['equals', 'at-most', 'at-least'] },
  )
  const row = (signs: string[], operators: string[]) =>
    price([select('op', signs, { duty: 'operator', operators }), ...ends()], { operators })
  const bounds = row(['between', '>=', '<='], ['between', 'at-least', 'at-most'])
  test.each([
    ['both ends of a row with an operator', bounds, { min: '5', max: '9' }, ['op=between&p1=5&p2=9', 'exact']],
    ['its lower end alone', bounds, { min: '5' }, ['op=>=&p1=5', 'exact']],
    ['its upper end alone', bounds, { max: '9' }, ['op=<=&p1=9', 'exact']],
    [
      'one end where the row has no operator for it',
      row(['is', 'between'], ['equals', 'between']),
      { max: '9' },
      ['op=between&p2=9', 'approximated open-end'],
    ],
    ['two boxes', price(ends()), { min: '5', max: '1,200' }, ['p1=5&p2=1200', 'exact']],
    ['one value into two boxes', price(ends()), one('7'), ['p1=7&p2=7', 'exact']],
    ['a bucket of another site into two boxes', price(ends()), one('Under $10'), ['p2=10', 'exact']],
    ['the equal bucket', price([select('p', BUCKETS)]), { min: '10', max: '25' }, ['p=$10 - $24.99', 'exact']],
    ['an open bucket from zero', price([select('p', BUCKETS)]), { min: '0', max: '10' }, ['p=Under $10', 'exact']],
    [
      'the narrowest covering bucket',
      price([select('p', BUCKETS)]),
      { min: '5', max: '20' },
      ['p=Under $50', 'approximated wider-range'],
    ],
    ['no covering bucket', price([select('p', BUCKETS)]), { min: '40', max: '60' }, ['', 'dropped no-range']],
    [
      'several buckets',
      price(toggles('checkbox', 'p', ['Under $10', '$10-$25', '$25+'])),
      { max: '25' },
      ['p=Under $10&p=$10-$25', 'exact'],
    ],
    ['lists, rounded outwards', lists, { min: '7', max: '12' }, ['lo=$5&hi=$20', 'approximated wider-range']],
    ['an end past the list', lists, { min: '10', max: '99' }, ['lo=$10', 'approximated wider-range']],
    [
      'a lone upper limit',
      price([box('p', { duty: 'max' })]),
      { min: '5', max: '20' },
      ['p=20', 'approximated wider-range'],
    ],
    [
      'a lower limit where only an upper one exists',
      price([box('p', { duty: 'max' })]),
      { min: '5' },
      ['', 'dropped no-range'],
    ],
    ['a comparison selector', compared, { min: '5' }, ['op=>&p=5', 'exact']],
    ['a range for one plain box', price([box('p')]), { min: '5', max: '9' }, ['', 'dropped no-range']],
    [
      'steps and limits',
      price(ends('p', { type: 'number', range: { min: 0, max: 100, step: 5 } })),
      { min: '7', max: '11' },
      ['p1=5&p2=15', 'approximated wider-range'],
    ],
    ['ends the wrong way round', price(ends()), { min: '9', max: '5' }, ['', 'dropped empty-range']],
    ['no number', price(ends()), { min: 'cheap' }, ['', 'dropped unreadable']],
  ])('%s', (_, own, condition, expected) => expect(ask(own, USD, condition)).toEqual(expected))
})

describe('options that meet as amounts', () => {
  const boxes = (...texts: string[]) => field('Stars', 'enum', toggles('checkbox', 's', texts))
  const list = (...texts: string[]) => field('Stars', 'enum', [select('s', ['Any', ...texts])])
  test.each([
    [['4+ stars'], boxes('3', '4', '5'), ['s=4&s=5', 'exact']],
    [['4+ stars'], boxes('3 stars', '4 stars', '5 stars'), ['s=4 stars&s=5 stars', 'exact']],
    [['四星及以上'], boxes('3星', '4星', '5星'), ['s=4星&s=5星', 'exact']],
    [['5 stars'], list('3+ stars', '4+ stars'), ['s=4+ stars', 'approximated wider-range']],
    [['5 stars', '3 stars'], list('3+ stars', '4+ stars'), ['s=3+ stars', 'approximated wider-range']],
    [['4+ stars'], list('4 stars', '5 stars'), ['', 'dropped no-option']],
    [['4'], list('3', '5'), ['', 'dropped no-option']],
    [['Windows 10'], list('Office 10', 'Office 11'), ['', 'dropped no-option']],
  ])('%s', (values, own, expected) => expect(ask(own, { type: 'enum' }, { values })).toEqual(expected))
})

test('a number is looked for in a list that has not been opened', () => {
  const closed = [{ type: 'combobox', incomplete: true }, box('g', { readonly: true, incomplete: true })]
  for (const control of closed) {
    const unified = unifiedOver(site([field('Guests', 'enum', [control])]), [
      { key: 'k', members: [0], type: 'number' },
    ])
    expect(planSites(unified, { k: one('3') })[0].plan.settings).toEqual({ c0: { awaited: [['3']] } })
  }
})

test('one end of a range is shown with its sign', () => {
  const unified = unifiedOver(site([price(ends())]), [{ key: 'k', members: [0], ...USD }])
  expect(planSites(unified, { k: { max: '25' } })[0].plan.conditions).toMatchObject([{ asked: '≤ 25', sent: '≤ 25' }])
})

describe('units', () => {
  const yuan = field('总价（万元）', 'money', ends(), { unit: 'CNY' })
  const withSelector = price([...ends(), select('cur', ['EUR', 'USD'], { duty: 'unit' })], { unit: 'EUR' })
  test.each([
    ['another currency', yuan, USD, { max: '20' }, ['', 'dropped other-currency']],
    [
      'an option spelled alike in another currency',
      price([select('p', BUCKETS)], { unit: 'AUD' }),
      USD,
      one('Under $10'),
      ['', 'dropped other-currency'],
    ],
    ['a currency in the value', price(ends()), USD, { max: '€20' }, ['', 'dropped other-currency']],
    [
      'a shared sign in the value',
      price(ends(), { unit: 'CAD' }),
      { ...USD, unit: 'CAD' },
      { max: '$20' },
      ['p2=20', 'exact'],
    ],
    [
      'no currency on a Chinese form',
      field('价格', 'money', ends()),
      USD,
      { max: '20' },
      ['', 'dropped other-currency'],
    ],
    ['no currency', field('Price', 'money', ends()), USD, { max: '20' }, ['p2=20', 'approximated currency-unknown']],
    ['a currency selector', withSelector, USD, { max: '20' }, ['p2=20&cur=USD', 'exact']],
    [
      'boxes in ten thousands',
      yuan,
      { ...USD, unit: 'CNY' },
      { min: '1100000', max: '300万' },
      ['p1=110&p2=300', 'exact'],
    ],
    [
      'miles for kilometres',
      field('Mileage', 'number', ends(), { unit: 'mi' }),
      { type: 'number', unit: 'km' },
      { max: '100' },
      ['p2=62.14', 'approximated converted'],
    ],
  ])('%s', (_, own, attribute, condition, expected) =>
    expect(ask(own, attribute, condition, { language: '' })).toEqual(expected),
  )
})

describe('dates and times', () => {
  const date = (controls, more = {}) => field('Date', 'date', controls, more)
  const [day, year] = [select('d', [8, 9, 10], { piece: 'day' }), select('y', [2026, 2027], { piece: 'year' })]
  const split = date([day, select('m', ['Feb', 'Mär'], { piece: 'month' }), year])
  const clock = [
    select('h', [1, 2, 3], { piece: 'hour' }),
    select('i', ['00', '30'], { piece: 'minute' }),
    select('a', ['AM', 'PM'], { piece: 'meridiem' }),
  ]
  test.each([
    ['a date input', date([box('d', { type: 'date' })]), one('2027-03-09'), ['d=2027-03-09', 'exact']],
    ["the site's format", date([box('d')], { dateFormat: 'DD-MMM-YY' }), one('2027-03-09'), ['d=09-Mar-27', 'exact']],
    ['no format', date([box('d')]), one('2027-03-09'), ['d=2027-03-09', 'approximated format-unknown']],
    ['three selects', split, one('2027-03-09'), ['d=9&m=Mär&y=2027', 'exact']],
    ['a year that is not offered', split, one('2031-03-09'), ['d=8&m=Feb&y=2026', 'dropped no-option']],
    [
      'month and year in one',
      date([day, select('m', ['2026年3月', '2027年3月'], { piece: 'month-year' })]),
      one('2027-03-09'),
      ['d=9&m=2027年3月', 'exact'],
    ],
    [
      'years into dates',
      date(ends('d', { type: 'date' })),
      { min: '2001', max: '2004-02' },
      ['d1=2001-01-01&d2=2004-02-29', 'exact'],
    ],
    [
      'dates into years',
      field('Year', 'number', ends('y', { type: 'number' })),
      { min: '2001-05-03' },
      ['y1=2001', 'approximated coarser-date'],
    ],
    [
      'dates into text boxes for years',
      field('Year', 'number', ends('y')),
      { min: '2001-05-03' },
      ['y1=2001', 'approximated coarser-date'],
    ],
    [
      'a decade',
      field('Era', 'enum', [select('e', ['Any', 'Before 1990', '1990s'])]),
      one('1994-01-02'),
      ['e=1990s', 'approximated wider-range'],
    ],
    ['a day that does not exist', date([box('d')]), one('2027-02-30'), ['', 'dropped unreadable']],
    [
      'past the limit',
      date([box('d', { type: 'date', range: { max: '2026-12-31' } })]),
      one('2027-03-09'),
      ['', 'dropped out-of-range'],
    ],
    [
      'with a split time',
      date([box('d', { type: 'date' }), ...clock]),
      one('2027-03-09T14:30'),
      ['d=2027-03-09&h=2&i=30&a=PM', 'exact'],
    ],
  ])('%s', (_, own, condition, expected) => expect(ask(own, { type: 'date' }, condition)).toEqual(expected))

  test('the nearest time', () => {
    const times = field('Time', 'time', [select('t', ['11:00 AM', 'Noon', '1:00 PM'])])
    expect(ask(times, { type: 'time' }, one('12:10'))).toEqual(['t=Noon', 'approximated nearest-value'])
  })
})
