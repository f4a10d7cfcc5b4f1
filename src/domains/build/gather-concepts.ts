import { termKey } from '../../language/term-key.ts'
import type { Concept, ConceptShape } from '../../schema/ontology.ts'
import type { UnifiedAttribute, UnifiedInterface } from '../../schema/unified-interface.ts'
import type { ValueType } from '../../schema/vocabulary.ts'
import { namingWords } from '../semantic/key-words.ts'
import { conceptsOf, knowledgeOf } from '../shipped.ts'

const SHAPES: Record<ValueType, ConceptShape> = {
  text: 'text',
  number: 'count',
  money: 'money',
  date: 'date',
  time: 'time',
  enum: 'choice',
  boolean: 'flag',
}
const MOST_TERMS = 30

/** A concept for each unified attribute, the commonest first, with its sites' labels as its terms. */
export function gatherConcepts({ domain, attributes, sites }: UnifiedInterface): Concept[] {
  const known = new Map(conceptsOf(knowledgeOf(domain)).map((concept) => [concept.id, concept]))

  function conceptOf({ key, label, labels = {}, concept, type, coverage, members, parts }: UnifiedAttribute): Concept {
    const texts = [
      ...members.map(
        ({ site, attribute, siteAttribute = attribute }) => sites[site]?.schema.attributes[siteAttribute]?.label,
      ),
      ...parts.map(({ field }) => field),
    ]
    const terms = new Map(texts.map((text) => namingWords(text ?? '').join(' ')).map((term) => [termKey(term), term]))
    return {
      ...(known.get(concept ?? '') ?? { shape: SHAPES[type] }),
      id: key,
      label,
      labels,
      share: coverage,
      terms: [...terms.values()].filter(Boolean).slice(0, MOST_TERMS),
      weakTerms: [],
      synonyms: [],
      values: [],
    }
  }
  return attributes
    .filter(({ concept, labels }) => concept || labels?.en || labels?.zh)
    .map(conceptOf)
    .sort((a, b) => b.share - a.share)
}
