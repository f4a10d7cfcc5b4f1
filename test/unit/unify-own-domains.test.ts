import { describe, expect, test } from 'vitest'
import { buildOntology } from '../../src/domains/build/build-ontology.ts'
import { loadLexicon } from '../../src/language/lexicon.ts'
import { unify } from '../../src/unify/unify.ts'
import { sketchedPage } from '../support/sketched-pages.ts'

const lexicon = await loadLexicon()
const unified = (domain, forms, options = {}) =>
  unify(
    forms.map((form, at) => sketchedPage(`s${at}`, form.split(';'))),
    { domain, lexicon, ...options },
  )
const labelsIn = ({ sites }, { members }) =>
  members.map(({ site, attribute }) => sites[site].schema.attributes[attribute].label)
const holding = (result, label) => result.attributes.find((attribute) => labelsIn(result, attribute).includes(label))

const TRACKERS = [
  'Search;Status=Open,Closed;Assignee;Label',
  'Keywords;State=open,closed;Author;Assigned to',
  '标题;状态=开启中,已关闭;指派人',
  'Subject;Status=New,In progress,Resolved,Closed;Priority=Low,High',
]

describe('a domain that does not ship', () => {
  test('four issue trackers share a status, and its options', () => {
    const status = holding(unified('issues', TRACKERS), 'State')
    expect(status).toMatchObject({ key: 'status', label: 'Status', type: 'enum', coverage: 1 })
    expect(status.values.slice(0, 2)).toEqual([
      { text: 'Open', labels: { en: 'Open', zh: '开启中' }, spellings: ['Open', 'open', '开启中'] },
      { text: 'Closed', labels: { en: 'Closed', zh: '已关闭' }, spellings: ['Closed', 'closed', '已关闭'] },
    ])
  })

  test('a field is named by its sites, and two dates stay two', () => {
    const { attributes } = unified('campsites', [
      'Region;Arrive;Depart;Amenities=Showers,Wi-Fi',
      'Where;Arrival date:date;Departure date:date;Facilities=Toilets,Shop,Showers',
    ])
    expect(attributes.slice(1).map(({ label, type, coverage }) => [label, type, coverage])).toEqual([
      ['Arrive', 'date', 1],
      ['Depart', 'date', 1],
      [expect.stringMatching(/^(Amenities|Facilities)$/), 'enum', 1],
    ])
  })

  test('two times of a form stay two numbers, though other sites have only one of them', () => {
    const [cooking, prep] = ['Max cooking time (minutes):number', 'Max prep time (minutes):number']
    const forms = [`Dish;${cooking};${prep}`, `Dish;${prep}`, 'Dish;Cook time up to (minutes):number']
    const { attributes } = unified('recipes', forms)
    expect(attributes.slice(1).map(({ type, members }) => [type, members.map(({ site }) => site)])).toEqual([
      ['number', [0, 2]],
      ['number', [0, 1]],
    ])
  })

  test('of two dates with unknown labels, the first goes with the first', () => {
    const result = unified('misc', ['Quay;Embark:date;Disembark:date', 'Quay;Cabins=1,2;Boarding:date;Landing:date'])
    expect(labelsIn(result, holding(result, 'Embark'))).toEqual(['Embark', 'Boarding'])
  })

  test.each([
    ['Grape;Soil;Thickness', '土壤;葡萄;厚度', [1, 0, 2]],
    ['Thickness;Salinity;Harbour', 'Port;Saltiness;Thickness (mm)', [2, 1, 0]],
  ])('words that no vocabulary has are matched by their meaning: %s', (first, second, order) => {
    const result = unified('misc', [first, second])
    const [ours, theirs] = [first.split(';'), second.split(';')]
    expect(ours.map((label) => labelsIn(result, holding(result, label))[1])).toEqual(order.map((at) => theirs[at]))
  })

  test.each([
    ['Keywords;In print:boolean', 'Keywords;Out of print:boolean'],
    ['Keywords;Indoor pool:boolean', 'Keywords;Free parking:boolean'],
    ['Keywords;Cuisine=Thai,French', 'Keywords;Course=Starter,Dessert'],
    ['Keywords;Max cooking time (minutes):number', 'Keywords;Max prep time (minutes):number'],
    ['Keywords;Minimum depth:number', 'Keywords;Maximum depth:number'],
    ['Keywords;Created after:date', 'Keywords;Created before:date'],
  ])('%s is not %s', (first, second) => {
    expect(unified('misc', [first, second]).attributes.map(({ members }) => members.length)).toEqual([2, 1, 1])
  })

  test.each([
    ['Stage=Resolved,Draft', 'Stage=未解决,已解决', [['Resolved', '已解决'], ['Draft'], ['未解决']]],
    ['Grade=4+ stars,5 stars', 'Grade=4 stars,4 stars & up', [['4+ stars', '4 stars & up'], ['5 stars'], ['4 stars']]],
    ['Code=C,Go', 'Code=C++,C#', [['C'], ['Go'], ['C++'], ['C#']]],
    ['Stage=Close,Closed', 'Stage=关闭', [['Close'], ['Closed'], ['关闭']]],
  ])('options join only where they say the same: %s', (first, second, spellings) => {
    expect(unified('misc', [first, second]).attributes[0].values.map((value) => value.spellings)).toEqual(spellings)
  })
})

test('common fields come first', () => {
  const { attributes } = unified('books', [
    'Call number;Title;Author',
    'Keywords;Title;Author',
    'Keywords;Author;Title',
  ])
  expect(attributes.map(({ key }) => key)).toEqual(['keyword', 'title', 'author', 'call-number'])
})

describe('the ontology', () => {
  const termsOf = (result) =>
    Object.fromEntries(buildOntology(result, { lexicon }).concepts.map(({ id, terms }) => [id, terms]))

  test('follows a corrected match', () => {
    const forms = ['Title;Author', 'Title;Quill']
    const corrections = [{ url: 'https://s1.test/', form: 0, attribute: 1, key: 'author' }]
    expect(termsOf(unified('books', forms))).toMatchObject({ author: ['author'], quill: ['quill'] })
    expect(termsOf(unified('books', forms, { corrections }))).toEqual({ title: ['title'], author: ['author', 'quill'] })
  })

  test('has no filler for a term, and no synonym that mostly means something else', () => {
    const { concepts } = buildOntology(unified('misc', ['Enter a search;Slews;Actor', 'Keywords;Heaps;Player']), {
      lexicon,
    })
    const words = concepts.flatMap(({ terms, synonyms }) => [...terms, ...synonyms])
    expect(words).toContain('keywords')
    expect(words.filter((word) => /search|lots/.test(word))).toEqual([])
  })
})
