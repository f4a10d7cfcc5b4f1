import type { ConceptShape } from '../schema/ontology.ts'
import type { Operator, ValueType } from '../schema/vocabulary.ts'

/** The type that a concept has before any site is seen. */
export const TYPE_OF_SHAPE: Record<ConceptShape, ValueType> = {
  text: 'text',
  place: 'text',
  date: 'date',
  time: 'time',
  year: 'number',
  count: 'number',
  money: 'money',
  choice: 'enum',
  flag: 'boolean',
}

export const BOUNDS: readonly Operator[] = ['between', 'at-least', 'at-most']

export const plainOperator = (type: ValueType): Operator => (type === 'text' ? 'contains' : 'equals')
