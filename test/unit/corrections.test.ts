import fc from 'fast-check'
import * as v from 'valibot'
import { describe, expect, test } from 'vitest'
import { applyCorrections } from '../../src/corrections/apply.ts'
import { type Change, withChange } from '../../src/corrections/change.ts'
import { waysToJoin } from '../../src/corrections/join.ts'
import { typesFor } from '../../src/corrections/members.ts'
import { ASPECTS, mergeCorrections } from '../../src/corrections/saved-site.ts'
import { atomsOf } from '../../src/corrections/split.ts'
import { controlsById } from '../../src/corrections/targets.ts'
import { matchForm } from '../../src/page/fill/match-form.ts'
import { buildRequest } from '../../src/query/build-request.ts'
import { libraryFormat } from '../../src/schema/library.ts'
import { formFormat } from '../../src/schema/page-schema.ts'
import { amending } from '../support/library.ts'
import { box, field, select, site, toggles } from '../support/made-forms.ts'
import { sentBy } from '../support/plans.ts'

const NONE = { attributes: [] }
const text = (label: string, name: string) => field(label, 'text', [box(name)])
const list = (label: string, name: string, texts) => field(label, 'enum', [select(name, texts)])
const tick = (label: string, name: string) => field(label, 'boolean', toggles('checkbox', name, [label]))
const upTo = (last: number) => Array.from({ length: last }, (_, at) => at + 1)
const splitting = (...positions: number[]): Change => ({ action: 'split', controls: positions.map((at) => `c${at}`) })
const joining = (a: number, b: number, as): Change => ({ action: 'join', control: `c${a}`, with: `c${b}`, as })

const after = (reading, ...changes: Change[]) => changes.reduce((all, change) => withChange(all, reading, change), NONE)
const outline = ({ attributes }) =>
  attributes.map(({ label, type, unit, operators, values }) =>
    [label, type, unit, operators.join(), values?.join()].filter(Boolean).join(' | '),
  )

function corrected(fields, ...changes: Change[]) {
  const reading = site(fields)
  const { form, unfit } = applyCorrections(reading, after(reading, ...changes))
  expect(unfit).toEqual([])
  return { form, sends: (...values: string[]) => sentBy(buildRequest({ ...reading, schema: form }, values)) }
}

const wrongRange = (low: string, high: string, type = 'money') =>
  field(low, type, [box('a', { duty: 'min' }), box('b', { duty: 'max', label: high })], { unit: 'USD' })
const JOB_TYPES = field('Job type', 'enum', toggles('checkbox', 't', ['Full time', 'Part time', 'Easy apply']))
const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ')

describe('a split', () => {
  test.each([
    ['Keywords', 'Max price'],
    ['关键词', '最高价格'],
  ])('of %s and %s gives each its own type and sense', (words, price) => {
    const { form, sends } = corrected([wrongRange(words, price)], splitting(1))
    expect(outline(form)).toEqual([`${words} | text | contains`, `${price} | money | USD | at-most`])
    expect(form.attributes.map(({ corrected }) => corrected)).toEqual([['split'], ['split']])
    expect(sends(`${words}=red`, `${price}=..20`)).toBe('a=red&b=20')
  })

  test('of a true range gives its two limits', () => {
    const ends = [box('a', { duty: 'min', label: 'from' }), box('b', { duty: 'max', label: 'to' })]
    const { form } = corrected([field('Price', 'money', ends)], splitting(1))
    expect(outline(form)).toEqual(['Price from | money | at-least', 'Price to | money | at-most'])
  })

  test('of two boxes without texts gives two labels', () => {
    const { sends } = corrected(
      [field('Size', 'number', [box('w', { duty: 'min' }), box('h', { duty: 'max' })])],
      splitting(1),
    )
    expect(sends('Size=3', 'Size (h)=4')).toBe('w=3&h=4')
  })

  test('takes a yes/no out of a set', () => {
    const { form, sends } = corrected([JOB_TYPES], splitting(2))
    expect(outline(form)).toEqual(['Job type | enum | one-of | Full time,Part time', 'Easy apply | boolean | equals'])
    expect(sends('Job type=Part time', 'Easy apply=true')).toBe('t=Part time&t=Easy apply')
  })

  test('makes a list that was taken for a match mode a choice', () => {
    const mode = select('m', ['Any', 'Exact', 'Rough'], {
      duty: 'operator',
      label: 'Fit',
      operators: [null, 'equals', null],
    })
    const { form, sends } = corrected([field('Title', 'text', [box('t'), mode])], splitting(1))
    expect(outline(form)).toEqual(['Title | text | contains', 'Fit | enum | equals | Exact,Rough'])
    expect(sends('Title=Emma', 'Fit=Rough')).toBe('t=Emma&m=Rough')
  })

  test('keeps a carrier with its widget, and radios together', () => {
    const controls = [
      box(null),
      { name: 'code', type: 'hidden', duty: 'carrier' },
      ...toggles('radio', 'r', ['A', 'B']),
    ]
    const { form } = corrected([field('City', 'text', controls)], splitting(2))
    expect(form.attributes.map((it) => it.controls.join())).toEqual(['c0,c1', 'c2,c3'])
  })
})

describe('a join', () => {
  const MODES = ['contains', 'starts with', 'exact phrase']
  test.each([
    ['range', [text('Max weight', 'hi'), text('Min weight', 'lo')], ['Weight=5..20'], 'hi=20&lo=5'],
    ['range', [text('最低价格', 'lo'), text('最高价格', 'hi')], ['价格=5..20'], 'lo=5&hi=20'],
    ['set', [tick('Red', 'r'), tick('Blue', 'b')], ['Red / Blue=Blue'], 'b=Blue'],
    ['date', [list('Arrival', 'd', upTo(31)), list('Month', 'm', MONTHS)], ['Arrival=2027-03-09'], 'd=9&m=Mar'],
    ['name', [text('Author', 'f'), text('Last name', 'l')], ['Author=Jane Austen'], 'f=Jane&l=Austen'],
    ['operator', [list('Match', 'm', MODES), text('Title', 't')], ['Title=Emma'], 'm=contains&t=Emma'],
    ['field', [list('In', 'f', ['Title', 'Author']), text('Words', 'q')], ['Author=Austen'], 'f=Author&q=Austen'],
    [
      'unit',
      [field('Distance', 'number', [box('d')]), list('In', 'u', ['km', 'miles'])],
      ['Distance=5 miles'],
      'd=5&u=miles',
    ],
  ])('as %s is offered first, and plans %#', (way, fields, values, sent) => {
    const { schema } = site(fields)
    expect(waysToJoin(schema, schema.attributes[0], schema.attributes[1])[0]).toBe(way)
    const { form, sends } = corrected(fields, joining(0, 1, way))
    expect(form.attributes.map(({ corrected }) => corrected)).toEqual([['join']])
    expect(sends(...values)).toBe(sent)
  })

  test('gives a box the operators of its match mode', () => {
    const { form } = corrected([text('Title', 't'), list('Match', 'm', MODES)], joining(0, 1, 'operator'))
    expect(outline(form)).toEqual(['Title | text | contains,starts-with,phrase'])
  })

  test('builds a date piece by piece', () => {
    const fields = [list('From', 'y', [2026, 2027]), list('', 'm', upTo(12)), list('', 'd', upTo(31))]
    const { sends } = corrected(fields, joining(0, 1, 'date'), joining(1, 2, 'date'))
    expect(sends('From=2027-03-09')).toBe('y=2027&m=3&d=9')
  })

  test('is not offered for controls that are sent apart', () => {
    const { schema } = site([text('From', 'a'), text('To', 'b')])
    const apart = { ...schema, subforms: [{ ...schema, controls: ['c1'] }] }
    expect(waysToJoin(apart, schema.attributes[0], schema.attributes[1])).toEqual([])
  })

  test('goes when the split that it rests on is taken back', () => {
    const reading = site([wrongRange('Keywords', 'Min price'), text('Max price', 'c')])
    const both = after(reading, splitting(1), joining(1, 2, 'range'), amending(1, { label: 'Cost' }))
    expect(outline(applyCorrections(reading, both).form)[1]).toBe('Cost | money | USD | between,at-least,at-most')
    expect(withChange(both, reading, { action: 'ungroup', regrouping: both.regroupings[0] })).toEqual(NONE)
  })
})

test('a type and a limit change how a value is sent', () => {
  const fields = [field('Since', 'text', [box('d')], { hint: 'dd/mm/yyyy' }), text('Budget', 'b')]
  const { form, sends } = corrected(fields, amending(0, { type: 'date' }), amending(1, { type: 'number', end: 'max' }))
  expect(outline(form)).toEqual(['Since | date | equals', 'Budget | number | at-most'])
  expect(sends('Since=2027-03-09', 'Budget=..20')).toBe('d=09/03/2027&b=20')
})

test('what is dropped cannot be asked, is still listed if it is sent, and leaves the form known on its page', () => {
  const fields = [text('Title', 't'), ...[...'abcd'].map((name) => list(`List ${name}`, name, ['x', 'y']))]
  const { form, sends } = corrected(
    fields,
    amending(0, { label: 'Name' }),
    ...upTo(4).map((at) => amending(at, { dropped: true })),
  )
  expect(form.dropped).toEqual(['c1', 'c2', 'c3', 'c4'])
  expect(() => sends('List a=y')).toThrow('Unknown label')
  expect(buildRequest({ ...site(fields), schema: form }, ['Name=Emma']).plan).toHaveLength(5)
  expect(matchForm(form, [site(fields).schema])).toBeDefined()
})

describe('on a page that has changed', () => {
  function labelsOn(before, change: Change, now) {
    const { form, unfit } = applyCorrections(site(now), after(site(before), change))
    return [form.attributes.map(({ label }) => label).join(), unfit.length]
  }
  const renaming = (at: number) => amending(at, { label: 'Mine' })
  const blank = () => field(null, 'text', [box(null)])

  test('a split finds its controls under other ids, and in a set that has grown', () => {
    const grown = field('Job type', 'enum', toggles('checkbox', 't', ['Intern', 'Easy apply', 'Full time']))
    expect(labelsOn([JOB_TYPES], splitting(2), [text('Words', 'q'), grown])).toEqual(['Words,Job type,Easy apply', 0])
  })

  test('a label follows its field when serial names shift', () => {
    const [before, now] = [
      ['Title', 'Autor'],
      ['Words', 'Title', 'Autor'],
    ].map((all) => all.map((it, at) => text(it, `f${at}`)))
    expect(labelsOn(before, renaming(1), now)).toEqual(['Words,Title,Mine', 0])
  })

  test.each([
    [
      'its serial name has passed on',
      [text('Autor', 'f0'), text('Year', 'f1'), text('ISBN', 'f2')],
      renaming(0),
      [text('Year', 'f0'), text('ISBN', 'f1')],
    ],
    ['its name and its label have parted', [text('Autor', 'a')], renaming(0), [text('Title', 'a'), text('Autor', 'b')]],
    ['it has a new twin', [blank(), blank()], renaming(1), [blank(), blank(), blank()]],
    ['a list has its label', [text('Autor', 'a')], renaming(0), [list('Autor', 'f', ['A', 'B'])]],
    ['it cannot have that type', [text('Day', 'd')], amending(0, { type: 'date' }), [tick('Day', 'd')]],
    ['what was split off is gone', [wrongRange('Words', 'Max')], splitting(1), [text('Words', 'a')]],
    [
      'one side of a join is gone',
      [text('Low', 'a'), text('High', 'b')],
      joining(0, 1, 'range'),
      [text('Low', 'a'), text('Year', 'y')],
    ],
  ])('a correction is not applied, and says so, if %s', (_, before, change, now) => {
    expect(labelsOn(before, change, now)).toEqual([now.map(({ label }) => label).join(), 1])
  })
})

test('any run of changes gives a sound form and a sound file, and can all be taken back', () => {
  const fields = [wrongRange('Words', 'Max price'), JOB_TYPES, tick('Remote', 'r'), text('Min price', 'p')]
  const reading = site([
    ...fields,
    list('Day', 'd', upTo(31)),
    list('Month', 'm', MONTHS),
    list('Match', 'o', ['is', 'contains']),
  ])
  const controls = controlsById(reading.schema)

  function changeAt(corrections, [kind, a, b, c]: number[]): Change | undefined {
    const { regrouped, positions } = applyCorrections(reading, corrections)
    const one = <Item>(items: Item[], n: number) => items[n % items.length]
    const [first, second] = [a, b]
      .map((n) => one(positions, n))
      .sort((x, y) => x - y)
      .map((at) => regrouped.attributes[at])
    if (!first) return undefined
    const control = first.controls[0]
    const atoms = atomsOf(first, controls)
    const as = first === second ? undefined : one(waysToJoin(regrouped, first, second), c)
    if (kind < 2) return atoms.length > 1 ? { action: 'split', controls: [one(atoms, c)[0].control] } : undefined
    if (kind < 5) return as && { action: 'join', control, with: second.controls[0], as }
    const amendment = [{ label: `Label ${c}` }, { type: one(typesFor(first, controls), c) }, { dropped: true }][
      kind - 5
    ]
    return { action: 'amend', control, amendment }
  }

  const steps = fc.array(fc.tuple(fc.nat(7), fc.nat(20), fc.nat(20), fc.nat(20)), { maxLength: 12 })
  const holds = fc.property(steps, (all) => {
    let corrections = all.reduce((now, step) => {
      const change = changeAt(now, step)
      return change ? withChange(now, reading, change) : now
    }, NONE)
    const { form, unfit } = applyCorrections(reading, corrections)
    expect(unfit).toEqual([])
    v.parse(formFormat, form)
    v.parse(libraryFormat.entries.sites, [{ id: 'a', savedAt: 0, readAt: 0, reading, corrections }])
    const held = [...form.attributes.flatMap((it) => it.controls), ...(form.dropped ?? [])]
    expect(held.sort()).toEqual([...controls.keys()].sort())
    expect(applyCorrections(reading, mergeCorrections(corrections, corrections)).form).toEqual(form)

    while (corrections.regroupings)
      corrections = withChange(corrections, reading, { action: 'ungroup', regrouping: corrections.regroupings[0] })
    for (const { target } of corrections.attributes)
      for (const aspect of ASPECTS) corrections = withChange(corrections, reading, { action: 'forget', target, aspect })
    expect(corrections).toEqual(NONE)
  })
  fc.assert(holds, { seed: 17, numRuns: 100 })
})
