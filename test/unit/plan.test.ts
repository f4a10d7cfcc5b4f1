import { describe, expect, test } from 'vitest'
import { planSites } from '../../src/query/plan/plan-sites.ts'
import { box, field, select, site, toggles, unifiedOver } from '../support/made-forms.ts'
import { ask, one, price, summary, USD } from '../support/plans.ts'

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
