import { generalConcept, shippedOntology } from '../domains/shipped.ts'
import { valueLabels } from '../domains/value-meaning.ts'
import type { Concept } from '../schema/ontology.ts'
import type { UnifiedAttribute, UnifiedInterface, UnifiedValue } from '../schema/unified-interface.ts'
import { FORMAT_VERSION } from '../schema/vocabulary.ts'
import { grouped } from './arrange.ts'
import { BOUNDS, plainOperator, TYPE_OF_SHAPE } from './value-type.ts'

/** Rarer concepts would make the form long, and few sites could answer them. */
const LEAST_SHARE = 0.12

/** The values that we have in both languages. */
function valuesOf({ id, values }: Concept): UnifiedValue[] {
  const general = generalConcept(id)?.values ?? []
  return (values.some((spellings) => spellings.length > 1) ? values : general).flatMap((all) => {
    const spellings = all.map((spelling) => spelling.replace('~', ''))
    const labels = valueLabels(spellings[0] ?? '', id)
    return labels?.en && labels.zh ? { text: labels.en, labels, spellings } : []
  })
}

function attributeOf(concept: Concept): UnifiedAttribute {
  const { id, label, labels, shape, role = 'condition' } = concept
  const values = shape === 'choice' ? valuesOf(concept) : []
  const type = shape === 'choice' && !values.length ? 'text' : TYPE_OF_SHAPE[shape]
  const ranged = shape === 'money' || shape === 'year' || ['length', 'size'].includes(concept.kind ?? '')
  const operators = ranged ? [...BOUNDS] : [plainOperator(type)]
  return {
    key: id,
    label,
    labels,
    concept: id,
    role,
    type,
    operators,
    ...(values.length > 0 && { values }),
    coverage: 0,
    members: [],
    parts: [],
  }
}

/** The usual fields of a shipped domain, for when no site is saved yet. Each key is a concept. */
export function shippedInterface(domain: string): UnifiedInterface | null {
  const ontology = shippedOntology(domain)
  if (!ontology) return null
  const usual = ontology.concepts.filter(({ share }) => share >= LEAST_SHARE)
  const isTotal = ({ id }: Concept) => usual.some(({ adds }) => adds === id)
  const concepts = new Map(ontology.concepts.map((concept) => [concept.id, concept]))
  const attributes = grouped(usual.filter((concept) => !isTotal(concept)).map(attributeOf), [], concepts, 'en')
  return { formatVersion: FORMAT_VERSION, domain, attributes, sites: [] }
}
