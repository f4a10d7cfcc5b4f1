import fc from 'fast-check'
import * as v from 'valibot'
import { describe, expect, test } from 'vitest'
import { SHIPPED_DOMAINS } from '../../src/domains/shipped.ts'
import { findValue, valueKey } from '../../src/domains/value-meaning.ts'
import { loadLexicon } from '../../src/language/lexicon.ts'
import { unifiedInterfaceFormat } from '../../src/schema/unified-interface.ts'
import { shippedInterface } from '../../src/unify/shipped-interface.ts'
import { unify } from '../../src/unify/unify.ts'
import { box, field } from '../support/made-forms.ts'
import { manyBookPages, RECIPE_PAGES, sketchedPage } from '../support/sketched-pages.ts'

const lexicon = await loadLexicon()
const pagesOf = (forms) => forms.map((fields, position) => sketchedPage(`s${position}`, fields))
const unified = (domain, forms, options = {}) => unify(pagesOf(forms), { domain, lexicon, ...options })
const byKey = ({ attributes }) => Object.fromEntries(attributes.map((attribute) => [attribute.key, attribute]))
const places = (references) => references.map(({ site, attribute, as }) => `${site}.${attribute}${as ? ` ${as}` : ''}`)
const clusters = ({ attributes }) =>
  Object.fromEntries(attributes.map(({ key, members }) => [key, places(members).join()]))

describe('matching', () => {
  test.each([
    ['books', ['Author', 'Title or ISBN'], 'title'],
    ['books', ['Publisher', 'Title, author or ISBN'], 'keyword'],
    ['automobiles', ['Make=Ford,Audi', { ...field(null, 'enum', [box('m')]), values: ['Ka', 'A4'] }], 'model'],
    ['jobs', ['Keywords', 'Location=Ohio,Texas,Utah'], 'state'],
    ['jobs', ['Keywords', 'Line of work'], 'category'],
  ])('tells the second of two attributes in %s: %j', (domain, fields, key) => {
    expect(clusters(unified(domain, [fields]))[key]).toBe('0.1')
  })

  test('takes what stands before the destination for the origin', () => {
    const result = unified('airfare', [['Departing:date', 'Going to', 'Departure date:date']])
    expect(clusters(result)).toEqual({ origin: '0.0', destination: '0.1', 'departure-date': '0.2' })
  })

  test('joins English and both Chinese scripts', () => {
    const result = unified('books', [
      ['Book title', 'Written by'],
      ['书名', '作者'],
      ['著者', '書名'],
    ])
    expect(clusters(result)).toEqual({ title: '0.0,1.0,2.1', author: '0.1,1.1,2.0' })
    expect(byKey(result).author).toMatchObject({ label: '作者', labels: { en: 'Written by', zh: '作者' }, coverage: 1 })
  })

  test('joins unknown labels by WordNet, by their options, and across scripts', () => {
    const forms = [
      ['Sofa', 'Timber=Oak,Ash,Teak', '產地證'],
      ['Couch', 'Frame=Teak,Oak,Elm', '产地证'],
    ]
    expect(Object.values(clusters(unified('furniture', forms)))).toEqual(['0.0,1.0', '0.1,1.1', '0.2,1.2'])
    const reversed = forms.map((form) => form.toReversed())
    expect(clusters(unified('furniture', reversed))).toMatchObject({ sofa: '0.2,1.2' })
    expect(clusters(unified('furniture', reversed, { lexicon: undefined }))).toMatchObject({
      产地证: '0.0,1.0',
      timber: '0.1,1.1',
      sofa: '0.2',
      couch: '1.2',
    })
  })

  test('keeps two fields of one form apart', () => {
    const forms = [
      ['Filing date:date', 'Hearing date:date'],
      ['Hearing date:date'],
      ['Pot type=Clay,Tin', 'Rose type=Bush,Climber'],
    ]
    expect(clusters(unified('misc', forms))).toEqual({
      'filing-date': '0.0',
      'hearing-date': '0.1,1.0',
      'pot-type': '2.0',
      'rose-type': '2.1',
    })
  })

  test('joins ticks only when they say the same', () => {
    const forms = [
      ['One way:boolean', 'Direct flights only:boolean'],
      ['Round trip:boolean', '仅直飞:boolean'],
      ['单程:boolean', 'Trip=Return,One way'],
    ]
    expect(clusters(unified('airfare', forms))).toEqual({
      'one-way': '0.0,2.0',
      'round-trip': '1.0',
      nonstop: '0.1,1.1',
      'trip-type': '2.1',
    })
  })

  test('keeps a negated tick from its opposite', () => {
    const result = unified('jobs', [['Remote:boolean'], ['Work from home:boolean'], ['Hide remote:boolean']])
    expect(clusters(result)).toEqual({ telecommute: '0.0,1.0', 'hide-remote': '2.0' })
  })

  test('tells numbered labels apart', () => {
    expect(Object.values(clusters(unified('misc', [['Shelf 1', 'Shelf 2'], ['Shelf 2']])))).toEqual(['0.0', '0.1,1.0'])
  })

  test('one date against three selects', () => {
    const { 'check-in': date } = byKey(
      unified('hotels', [['Check-in:date'], ['Day=1,2', 'Month=May,June', 'Year=2027,2028']]),
    )
    expect([places(date.members), places(date.parts), date.type, date.coverage]).toEqual([
      ['0.0'],
      ['1.0 day', '1.1 month', '1.2 year'],
      'date',
      1,
    ])
  })

  test('passengers against adults and children', () => {
    const { passengers, adults } = byKey(
      unified('airfare', [['Travellers:number'], ['Adults:number', 'Children:number']]),
    )
    expect(places(passengers.parts)).toEqual(['1.0 addend', '1.1 addend'])
    expect([places(adults.members), places(adults.parts), adults.group]).toEqual([['1.0'], ['0.0 total'], 'Passengers'])
  })

  test("a name's parts, a range's ends and a selector's fields", () => {
    const selector = field('Search', 'text', [box('q')], { fields: ['Author', 'ISBN'] })
    const { author, price, isbn } = byKey(
      unified('books', [
        ['Author', 'Price:money'],
        ['Author first name', 'Author last name', 'Min price:money', 'Max price:money'],
        [selector],
      ]),
    )
    expect(places(author.parts)).toEqual(['1.0 first-name', '1.1 last-name', '2.0 field'])
    expect(places(price.parts)).toEqual(['1.2 min', '1.3 max'])
    expect(isbn).toMatchObject({ members: [], parts: [{ as: 'field', field: 'ISBN' }] })
  })

  test('works for a domain that we do not ship', () => {
    expect(clusters(unify(RECIPE_PAGES, { domain: 'recipes', lexicon }))).toMatchObject({
      ingredients: '0.1,1.1,3.1,4.3',
      cuisine: '0.2,2.1,3.2',
      'cooking-time': '0.3,2.3',
      difficulty: '2.2,3.3',
      spiciness: '0.4,1.4',
    })
  })
})

describe('merging', () => {
  test('options by meaning', () => {
    const { cabin } = byKey(
      unified('airfare', [['Cabin=Economy,Business'], ['Class=Coach,First class'], ['舱位=經濟艙,头等舱']]),
    )
    expect(cabin.values.map(({ spellings }) => spellings)).toEqual([
      ['Economy', 'Coach', '經濟艙'],
      ['Business'],
      ['First class', '头等舱'],
    ])
  })

  test('ranges only within one currency', () => {
    const price = (unit, min, max) => [field('Price', 'money', [box('p')], { unit, range: { min, max } })]
    const result = unified('books', [price('USD', 5, 50), price('JPY', 1, 9000), price('USD', 10, 80)])
    expect(byKey(result).price).toMatchObject({ unit: 'USD', range: { min: 5, max: 80 } })
  })

  test("the sites' order, with groups together and settings last", () => {
    const sort = field('Order', 'enum', [box('s')], { role: 'sort' })
    const result = unified('hotels', [
      [sort, 'City', 'Check-in', 'Adults', 'Rooms', 'Children'],
      ['City', 'Check-in', 'Check-out', 'Adults', 'Rooms'],
    ])
    expect(result.attributes.map(({ key }) => key)).toEqual([
      'city',
      'check-in',
      'check-out',
      'adults',
      'children',
      'rooms',
      'sort',
    ])
  })

  test('without a domain, takes the forms of the commonest; a page read twice counts once', () => {
    const pages = ['books', 'hotels', 'books', null].map((domain, at) => sketchedPage(`s${at}`, ['Title'], { domain }))
    const result = unify([...pages, pages[0]])
    expect([result.domain, result.sites.map(({ url }) => url)]).toEqual([
      'books',
      ['https://s0.test/', 'https://s2.test/'],
    ])
    expect(unify(pages, { domain: 'books' }).sites).toHaveLength(4)
    expect(unify([])).toMatchObject({ domain: null, attributes: [], sites: [] })
  })
})

describe('corrections', () => {
  const forms = [
    ['Title', 'Author'],
    ['Title', 'Quill'],
    ['Title', 'Author'],
  ]
  const at = (site, attribute, key) => ({ url: `https://s${site}.test/`, form: 0, attribute, key })

  test('pin an attribute, keep one apart, and pin another to that', () => {
    const corrections = [at(1, 1, 'author'), at(2, 0, null), at(0, 0, 'title-apart'), at(9, 0, 'author')]
    expect(clusters(unified('books', forms, { corrections }))).toEqual({
      title: '1.0',
      'title-apart': '0.0,2.0',
      author: '0.1,1.1,2.1',
    })
  })

  test('a pin holds when a later site draws its target into another cluster', () => {
    const before = [['Shade=Teal,Mauve,Ochre'], ['Quill']]
    const after = unified('misc', [...before, ['Colour=Teal,Mauve,Ochre']], { corrections: [at(1, 0, 'shade')] })
    expect(clusters(after)).toEqual({ color: '0.0,1.0,2.0' })
  })

  test('a key stays with the attribute that gave it as sites are added, and a concept with all its members', () => {
    const pages = manyBookPages(40)
    const [few, all] = [pages.slice(0, 15), pages].map((some) => unify(some, { domain: 'books', lexicon }))
    for (const { key, concept, members } of few.attributes) {
      const lasting = places(concept ? members : members.slice(0, 1))
      expect(places(byKey(all)[key].members)).toEqual(expect.arrayContaining(lasting))
    }
  })
})

test('every attribute has exactly one place, under a unique key, in a valid interface', () => {
  const label = fc.oneof(
    fc.constantFrom(
      'From',
      'To',
      'Day',
      'Month',
      'Adults',
      'Guests',
      '作者',
      'Min price',
      'Max price',
      '__proto__',
      'constructor',
      '',
    ),
    fc.string(),
  )
  const property = fc.property(
    fc.constantFrom('hotels', 'airfare', 'own'),
    fc.array(fc.array(label, { maxLength: 6 }), { maxLength: 5 }),
    (domain, labels) => {
      const result = unified(
        domain,
        labels.map((form) => form.map((text) => field(text, 'text', [box('f')]))),
      )
      const own = result.attributes.flatMap(({ members, parts }) => [
        ...members,
        ...parts.filter(({ as }) => as !== 'addend' && as !== 'total'),
      ])
      expect(own.map(({ site, attribute }) => `${site}.${attribute}`).sort()).toEqual(
        labels.flatMap((form, site) => form.map((_, at) => `${site}.${at}`)),
      )
      expect(new Set(result.attributes.map(({ key }) => key)).size).toBe(result.attributes.length)
      v.parse(unifiedInterfaceFormat, result)
    },
  )
  fc.assert(property, { seed: 4, numRuns: 150 })
})

test.each(SHIPPED_DOMAINS)('the shipped interface of %s is labelled in both languages', (domain) => {
  const { attributes } = v.parse(unifiedInterfaceFormat, shippedInterface(domain))
  expect(attributes.length).toBeGreaterThan(4)
  for (const { labels } of [...attributes, ...attributes.flatMap(({ values = [] }) => values)]) {
    expect(labels).toEqual({ en: expect.stringMatching(/\w/), zh: expect.stringMatching(/\S/) })
  }
})

describe('values by meaning', () => {
  test.each([
    ['Economy', '经济舱', 'cabin'],
    ['CA', 'California', 'state'],
    ['Jazz (1,204)', 'jazz', null],
    ['$5,000', '$5000', null],
  ])('%s is %s', (a, b, concept) => expect(valueKey(a, concept)).toBe(valueKey(b, concept)))

  test.each([
    ['C', 'C++', 'language'],
    ['1.5', '15', null],
    ['3', '3+', null],
    ['$5', '£5', null],
    ['1-2', '12', null],
    ['CA', 'California', 'country'],
    ['Economy', 'Premium economy', 'cabin'],
    ['★', '★★', null],
  ])('%s is not %s', (a, b, concept) => expect(valueKey(a, concept)).not.toBe(valueKey(b, concept)))

  test('an aside is passed over only when that leaves one option', () => {
    expect(findValue('Economy', ['First', 'Coach (lowest fare)'], 'cabin')).toBe(1)
    expect(findValue('Economy', ['Coach (saver)', 'Coach (flexible)'], 'cabin')).toBe(-1)
  })
})
