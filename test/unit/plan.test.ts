import { describe, expect, test } from 'vitest'
import { planSites } from '../../src/query/plan/plan-sites.ts'
import { pairsOf } from '../../src/query/request/pairs.ts'
import { box, field, select, site, toggles, unifiedOver } from '../support/made-forms.ts'

/** What is sent, then each condition's outcome with its reasons. */
function summary(unified, values) {
  const [{ site: own, plan }] = planSites(unified, values)
  const sent = pairsOf(own.schema, plan.settings).filter(({ value }) => value)
  const outcomes = plan.conditions.map(({ outcome, reasons }) =>
    [outcome, ...reasons.map(({ code }) => code)].join(' '),
  )
  return [sent.map(({ name, value }) => `${name}=${value}`).join('&'), ...outcomes]
}

const ask = (own, attribute, condition, options = {}) =>
  summary(unifiedOver(site([own], options), [{ key: 'k', members: [0], ...attribute }]), { k: condition })

const one = (...values: string[]) => ({ values })
const ends = (name = 'p', more = {}) => [
  box(`${name}1`, { duty: 'min', ...more }),
  box(`${name}2`, { duty: 'max', ...more }),
]
const USD = { type: 'money', unit: 'USD' }
const price = (controls, more = {}) => field('Price', 'money', controls, { unit: 'USD', ...more })
const BUCKETS = ['Any', 'Under $10', '$10 - $24.99', '$25 to $50', 'Under $50', 'Over $50']

describe('ranges', () => {
  const lists = price([
    select('lo', ['Any', '$5', '$10', '$20'], { duty: 'min' }),
    select('hi', ['Any', '$10', '$20'], { duty: 'max' }),
  ])
  const compared = price(
    [select('op', ['=', '<', '>'], { duty: 'operator', operators: ['equals', 'at-most', 'at-least'] }), box('p')],
    { operators: ['equals', 'at-most', 'at-least'] },
  )
  test.each([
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

describe('options and text', () => {
  const formats = ['Any', 'Hardback (12)', 'Softcover', 'C', 'C++']
  const format = (control) => field('Format', 'enum', [control].flat())
  const modes = select('m', ['All', 'Some', 'Start'], {
    duty: 'operator',
    operators: ['all-words', 'any-word', 'starts-with'],
  })
  const title = field('Title', 'text', [box('t'), modes], { operators: ['all-words', 'any-word', 'starts-with'] })
  const name = field('Name', 'text', [box('f', { piece: 'first-name' }), box('l', { piece: 'last-name' })])
  const attribute = { values: [{ text: 'Bound', spellings: ['Bound', 'hardback'] }] }
  test.each([
    ["another site's spelling", format(select('f', formats)), one('Bound'), ['f=Hardback (12)', 'exact']],
    ['punctuation that matters', format(select('f', formats)), one('c++'), ['f=C++', 'exact']],
    ['no such option', format(select('f', formats)), one('Scroll'), ['', 'dropped no-option']],
    [
      'two values for one select',
      format(select('f', formats)),
      one('C', 'C++'),
      ['f=C', 'approximated one-value-only'],
    ],
    [
      'ticks that the page starts with',
      format(toggles('checkbox', 'f', ['New', 'Used'], 'New')),
      one('Used', 'Torn'),
      ['f=Used', 'approximated no-option'],
    ],
    ['a match mode', title, { values: ['red rose'], operator: 'starts-with' }, ['t=red rose&m=Start', 'exact']],
    [
      'a missing match mode',
      title,
      { values: ['red rose'], operator: 'phrase' },
      ['t=red rose&m=All', 'approximated other-operator'],
    ],
    ['modes that are alike for one word', title, { values: ['rose'], operator: 'phrase' }, ['t=rose&m=All', 'exact']],
    ['several words of which any will do', title, one('red', 'rose'), ['t=red rose&m=Some', 'exact']],
    ['a name in two boxes', name, one('Austen, Jane'), ['f=Jane&l=Austen', 'exact']],
    ['a lone name', name, one('Austen'), ['l=Austen', 'approximated name-split']],
    ['a disabled box', field('Shelf', 'text', [box('s', { disabled: true })]), one('4'), ['', 'dropped disabled']],
  ])('%s', (_, own, condition, expected) => expect(ask(own, attribute, condition)).toEqual(expected))

  test('options by meaning, across languages', () => {
    const cabin = field('舱位', 'enum', [select('c', ['头等舱', '经济舱'])])
    expect(ask(cabin, { type: 'enum' }, one('Economy'))).toEqual(['c=经济舱', 'exact'])
  })

  test('characters that the encoding lacks', () => {
    expect(ask(title, {}, one('红楼梦'), { encoding: 'windows-1252' })[1]).toBe('approximated unencodable')
    expect(ask(title, {}, one('红楼梦 &#1;'), { encoding: 'gbk' })[1]).toBe('exact')
  })

  test('an option that a script loads later needs the page', () => {
    const model = field('Model', 'enum', [select('m', ['Any'], { incomplete: true, disabled: true })])
    const [{ plan }] = planSites(unifiedOver(site([model]), [{ key: 'k', members: [0] }]), { k: one('Focus') })
    expect(plan).toMatchObject({ replay: 'browser', settings: { c0: { awaited: [['Focus']] } } })
  })
})

describe('one attribute against several', () => {
  const row = (at: number) =>
    field('Find', 'text', [
      select(`f${at}`, ['Title', 'Author', 'ISBN'], { duty: 'field' }),
      box(`q${at}`),
      ...(at ? [select('c', ['OR', 'AND'], { duty: 'connector' })] : []),
    ])
  const count = (label: string) => field(label, 'number', [select(label, [0, 1, 2, 3])])

  test('each field takes a row, joined by AND, until none is left', () => {
    const fields = ['Author', 'Title', 'ISBN'].map((key) => ({ key, parts: [0, 1].map((at) => [at, 'field', key]) }))
    const asked = { Author: one('Austen'), Title: one('Emma'), ISBN: one('1') }
    expect(summary(unifiedOver(site([row(0), row(1)]), fields), asked)).toEqual([
      'f0=Author&q0=Austen&f1=Title&q1=Emma&c=AND',
      'exact',
      'exact',
      'dropped box-taken',
    ])
  })

  test('counts are summed or put into the first', () => {
    const addends = ['adults', 'children'].map((key) => ({ key, type: 'number', parts: [[0, 'total']] }))
    expect(summary(unifiedOver(site([count('n')]), addends), { adults: one('2'), children: one('1') })).toEqual([
      'n=3',
      'approximated count-summed',
      'approximated count-summed',
    ])
    const total = [
      {
        key: 'all',
        type: 'number',
        parts: [
          [0, 'addend'],
          [1, 'addend'],
        ],
      },
    ]
    expect(summary(unifiedOver(site([count('a'), count('c')]), total), { all: one('3') })).toEqual([
      'a=3&c=0',
      'approximated count-split',
    ])
  })

  test('ends and pieces that a site keeps apart', () => {
    const own = site([
      price([box('lo')]),
      price([box('hi')]),
      count('d'),
      field('Month', 'enum', [select('m', ['May', 'June'])]),
    ])
    const attributes = [
      {
        key: 'price',
        ...USD,
        parts: [
          [0, 'min'],
          [1, 'max'],
        ],
      },
      {
        key: 'date',
        type: 'date',
        parts: [
          [2, 'day'],
          [3, 'month'],
        ],
      },
    ]
    expect(summary(unifiedOver(own, attributes), { price: { min: '1', max: '2' }, date: one('2027-06-03') })).toEqual([
      'lo=1&hi=2&d=3&m=June',
      'exact',
      'exact',
    ])
  })

  test('a condition that the site or the interface lacks is shown as dropped, and a blank one is none', () => {
    const unified = unifiedOver(site([]), [{ key: 'colour' }, { key: 'size' }])
    expect(summary(unified, { colour: one('red'), size: one(' '), gone: one('x') })).toEqual([
      '',
      'dropped no-field',
      'dropped no-field',
    ])
  })
})
