import type { AttributeTerms } from '../domains/concepts/evidence.ts'
import type { Attribute } from '../schema/attribute.ts'
import type { Concept } from '../schema/ontology.ts'
import type { Site, UnifiedAttribute } from '../schema/unified-interface.ts'

export type Reference = UnifiedAttribute['members'][number]
export type UnifiedPart = UnifiedAttribute['parts'][number]

/** One attribute of one site. */
export interface SiteAttribute {
  reference: Reference
  site: Site
  attribute: Attribute
  evidence: AttributeTerms
  concept: string | null
  /** How likely each concept is. */
  chances: Map<string, number>
  /** What it is of its concept, where it is not the whole. */
  piece?: UnifiedPart['as']
}

/** Attributes that mean the same. */
export interface AttributeCluster {
  key: string
  concept: Concept | undefined
  items: SiteAttribute[]
  /** 1:m matches with attributes that are members elsewhere. */
  parts: UnifiedPart[]
}

export const withoutRepeats = <Value>(values: Iterable<Value>): Value[] => [...new Set(values)]

/** The value that occurs most often; of equals, the first. */
export function commonest<Value>(values: readonly (Value | undefined | null)[]): Value | undefined {
  const counts = new Map<Value, number>()
  for (const value of values) if (value !== undefined && value !== null) counts.set(value, (counts.get(value) ?? 0) + 1)
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0]
}

/** Its whole label is a term of its concept. "Walking time" only holds one. */
export const isOutright = ({ concept, attribute, evidence }: SiteAttribute): boolean =>
  attribute.role !== 'condition' ||
  !attribute.label ||
  evidence.label.mentions.some(({ coverage, senses }) => coverage === 1 && senses.some(({ row }) => row.id === concept))
