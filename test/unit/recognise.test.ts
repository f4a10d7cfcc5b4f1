import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { classifyByNetwork } from '../../src/domains/classify/by-network.ts'
import { classifyBySimilarity } from '../../src/domains/classify/by-similarity.ts'
import { gatherEvidence } from '../../src/domains/concepts/evidence.ts'
import { PAGE_MODEL } from '../../src/domains/page-model.generated.ts'
import { recognise } from '../../src/domains/recognise.ts'
import { relateLabels } from '../../src/domains/relate-labels.ts'
import { SHIPPED_DOMAINS, shipped, shippedOntology } from '../../src/domains/shipped.ts'
import { readVocabulary } from '../../src/tools/domains/read-vocabulary.ts'
import { box, field } from '../support/made-forms.ts'
import { sketchedPage } from '../support/sketched-pages.ts'

function read(fields, context = {}) {
  const page = sketchedPage('site', fields)
  return recognise(page.forms[0], { ...page, ...context })
}

const FORMS = [
  [
    'airfare',
    'Flying from;Flying to;Departing:date;Returning:date;Cabin',
    'origin destination departure-date return-date cabin',
  ],
  ['airfare', '出發地;目的地;去程日期;回程日期;艙等', 'origin destination departure-date return-date cabin'],
  ['automobiles', 'Marke;Modell;Erstzulassung;Kilometerstand', 'make model year mileage'],
  ['books', '書　名;責任者;出版社;ISBN', 'title author publisher isbn'],
  [
    'car-rentals',
    'Pick-up:date;Pick-up city;Drop-off:date;Vehicle class',
    'pickup-date pickup-location dropoff-date car-type',
  ],
  [
    'car-rentals',
    'Where do you pick up?;Date;Return date;Return time',
    'pickup-location pickup-date dropoff-date dropoff-time',
  ],
  ['hotels', 'チェックイン;チェックアウト;部屋数;大人', 'check-in check-out rooms adults'],
  ['jobs', 'Job title;Location=Ohio,Texas,Utah;Salary;Hours=Full-time,Part-time', 'title state salary job-type'],
  ['movies', 'Title;Directed by;Starring;Category=Comedy,Horror', 'title director actor genre'],
  ['music', 'Band;Album;Track;Record label', 'artist title song label'],
  ['online-judge', '题号;提交者;语言=C++,Java;评测状态', 'problem user language result'],
  ['real-estate', 'Type de bien;Ville;Chambres;Surface habitable;Prix', 'property-type city bedrooms floor-area price'],
]

describe('recognising a form', () => {
  test.each(FORMS)('%s: %s', (domain, fields, concepts) => {
    expect(read(fields.split(';'))).toEqual({ domain, concepts: concepts.split(' ') })
  })

  test.each([
    'Search',
    'Keywords;Category;Price:money',
    'Specialty;Doctor name;ZIP code;Distance',
    'Ключевые слова;Автор;Искать в форумах',
    '申请号;发明人;名称;摘要',
    'Ingredient;Difficulty=Easy,Hard;Cuisine',
  ])('no domain: %s', (fields) => {
    expect(read(fields.split(';')).domain).toBeNull()
  })

  test.each([
    ['Laptops | Voltmart', 'Search;Brand=Acer,Dell;Type=Compact,Standard,Premium,Convertible;Pickup=In store,Delivery'],
    ['Voltmart', 'Brand=Acer,Dell;RAM=4GB,8GB;Screen size=13,15;Type=Convertible,Gaming;Pick up today:boolean'],
    ['Laptop deals', 'Make;Model;Year;Condition=New,Used,Refurbished;Price'],
    ['posts', 'id;title;author;status;created at'],
    ['Records', 'Title;Status=Open,Closed;Author;Price;Created at'],
    ['shop: books', 'Column=id,title,author,isbn,published_at;Value'],
    ['Notebooks - Voltmart', 'Search;Brand=Acer,Dell;Pick up=Store,Locker;Price'],
  ])('a shop or a table that borrows the words of a domain has none: %s %s', (title, fields) => {
    expect(read(fields.split(';'), { title }).domain).toBeNull()
  })

  test('a lone box is told by its page, but not by the name of a saved file', () => {
    expect(read(['Search'], { title: 'Rare and used books', about: 'An antiquarian bookshop' }).domain).toBe('books')
    expect(read(['Search'], { title: 'Vinyl and CDs', url: 'https://www.eastsidemusic.example/' }).domain).toBe('music')
    expect(read(['Search'], { title: 'Log in', url: 'https://www.facebook.example/' }).domain).toBeNull()
    expect(read(['Search'], { url: 'file:///home/me/books/books.html' }).domain).toBeNull()
  })

  test("a selector's fields count as evidence, and its box is for keywords", () => {
    const selector = field('Find', 'text', [box('q')], { fields: ['Artist', 'Album', 'Song'] })
    expect(read([selector])).toEqual({ domain: 'music', concepts: ['keyword'] })
  })

  test('neighbours and order settle what a label leaves open', () => {
    expect(read(['From', 'To', 'Depart', 'Return']).concepts).toEqual([
      'origin',
      'destination',
      'departure-date',
      'return-date',
    ])
    expect(read([':date', ':date', 'Rooms', 'Guests']).concepts).toEqual(['check-in', 'check-out', 'rooms', 'guests'])
  })

  test('any text gives one concept or null for each attribute', () => {
    const labels = fc.array(fc.string({ unit: 'binary' }), { maxLength: 6 })
    const property = fc.property(labels, fc.string(), (texts, title) => {
      const { domain, concepts } = read(
        texts.map((label) => field(label, 'enum', [box(label)], { values: texts })),
        { title, url: `https://${title}` },
      )
      expect([null, ...SHIPPED_DOMAINS]).toContain(domain)
      expect(concepts).toHaveLength(texts.length)
    })
    fc.assert(property, { seed: 4, numRuns: 200 })
  })
})

describe("the papers' classifiers", () => {
  const ontologies = SHIPPED_DOMAINS.map(shippedOntology)
  test.each([
    ['books', 'Title;Author;ISBN;Publisher'],
    ['hotels', '入住日期;退房日期;房间数;星级'],
    [null, 'Specialty;Insurance;Gender'],
  ])('%s', (domain, labels) => {
    const form = labels.split(';').map((label) => ({ label }))
    expect(
      classifyByNetwork(
        PAGE_MODEL,
        form.map((clues) => gatherEvidence(PAGE_MODEL, clues)),
      ),
    ).toBe(domain)
    expect(classifyBySimilarity(form, '', ontologies)).toBe(domain)
    expect(classifyBySimilarity(form, '', ontologies, undefined, 1)).toBeNull()
  })
})

test.each([
  ['First name', 'Last name', 'parts'],
  ['姓', '名', 'parts'],
  ['Month', 'Year', 'parts'],
  ['Departure date', 'Time', 'parts'],
  ['Min price', 'Max price', 'ends'],
  ['Year from', 'to', 'ends'],
  ['Leaving from', 'Going to', 'distinct'],
  ['Check-in', 'Check-out', 'distinct'],
  ['Min beds', 'Max baths', 'distinct'],
  ['From', 'To', null],
  ['Gloss', 'Weave', null],
])('%s beside %s: %s', (first, second, relation) => {
  expect(relateLabels(first, second)).toBe(relation)
})

test('the generated ontologies hold all of the written vocabulary', () => {
  const wordsOf = ({ domain, topics, concepts }) =>
    [
      ...topics,
      ...concepts.flatMap((c) => [...c.terms, ...c.weakTerms, ...c.values.flat()].map((word) => `${c.id} ${word}`)),
    ].map((word) => `${domain} ${word}`)
  const generated = new Set(shipped().ontologies.flatMap(wordsOf))
  expect(
    readVocabulary()
      .vocabularies.flatMap(wordsOf)
      .filter((word) => !generated.has(word)),
  ).toEqual([])
})
