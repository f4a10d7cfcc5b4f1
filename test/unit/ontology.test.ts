import * as v from 'valibot'
import { expect, test } from 'vitest'
import { buildOntology as ofInterface } from '../../src/domains/build/build-ontology.ts'
import { recogniseOwn } from '../../src/domains/recognise-own.ts'
import { SHIPPED_DOMAINS, shippedOntology } from '../../src/domains/shipped.ts'
import { wordSimilarity } from '../../src/domains/word-similarity.ts'
import { loadLexicon } from '../../src/language/lexicon.ts'
import { ontologyFormat } from '../../src/schema/ontology.ts'
import { unify } from '../../src/unify/unify.ts'
import { box, field } from '../support/made-forms.ts'
import { RECIPE_PAGES, sketchedPage } from '../support/sketched-pages.ts'

const lexicon = await loadLexicon()
const buildOntology = (pages, options) => ofInterface(unify(pages, options), options)
const named = (name: string, fields: Record<string, string>) =>
  sketchedPage(
    name,
    Object.entries(fields).map(([control, label]) => field(label, 'text', [box(control)])),
  )
const conceptsIn = (node) => [...(node.concept ? [node.concept] : []), ...node.children.flatMap(conceptsIn)]

test("final attributes are the labels that the controls' names bear out", () => {
  const pages = [
    named('a', { txtAuthorname: 'Enter the author', car_kind: 'Automobile', f3: 'Saddle', quickly: 'Quickly' }),
    named('b', { author: '作者', car: 'Quickly', zzz: 'Lantern' }),
    named('c', { f1: 'Saddle', quickly: 'Harbour' }),
  ]
  const ontology = buildOntology(pages, { domain: 'misc', lexicon })
  expect(ontology.programmerView).toEqual(['author', 'car'])
  expect(ontology.userView).toEqual(['saddle', 'author', 'automobile', '作者', 'lantern', 'harbour'])
  expect(ontology.finalAttributes).toEqual(['author', 'automobile', '作者'])
  expect(ontology.concepts.map(({ id }) => id)).not.toContain('lantern')
  expect(buildOntology(pages, { domain: 'misc', lexicon, alpha: 1 }).finalAttributes).toEqual([])
})

test('concepts hang under their hypernyms, and fragments meet', () => {
  const { tree } = buildOntology([sketchedPage('a', ['Author', 'User', 'Vehicle', 'Bicycle', 'Zxqv'])], {
    domain: 'misc',
    lexicon,
  })
  const drawn = ({ label, children }) => (children.length ? `${label}(${children.map(drawn)})` : label)
  expect(drawn(tree)).toBe('misc(person(Author,User),Vehicle(Bicycle),Zxqv)')
})

test.each(SHIPPED_DOMAINS)('the tree of %s holds each concept once', (domain) => {
  const { tree, concepts } = v.parse(ontologyFormat, shippedOntology(domain))
  expect(conceptsIn(tree).sort()).toEqual(concepts.map(({ id }) => id).sort())
})

test.each([
  ['recipes', 'Ingredient;Type of cuisine;Cook time;Sort by', '', null],
  ['recipes', '关键词;主料;菜系;耗时', '', null],
  ['recipes', 'Search', 'Easy recipes for every day', null],
  [null, 'Search', 'Town council', null],
  [null, 'Keywords;Category;Price', '', null],
  [null, 'Trail;Difficulty;Length;Region', '', null],
  [null, 'Title;Author;ISBN;Keywords', 'Recipe books', 'books'],
])('after five recipe sites, %s: %s', (wanted, labels, title, domain) => {
  const ontology = buildOntology(RECIPE_PAGES, { domain: 'recipes', lexicon })
  const [form] = sketchedPage('next', labels.split(';'), { domain }).forms
  expect(recogniseOwn(form, [ontology], lexicon, title)).toBe(wanted)
})

test('similarity is α / (d + α) in our own taxonomy', () => {
  expect(wordSimilarity('作者', 'Author')).toBe(1)
  expect(wordSimilarity('导演', 'composer')).toBeCloseTo(1.6 / (2 + 1.6))
  expect(wordSimilarity('导演', 'singer')).toBeCloseTo(1.6 / (4 + 1.6))
})
