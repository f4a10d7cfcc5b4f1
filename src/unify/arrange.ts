import { groupBy } from '../domains/group-by.ts'
import { termKey } from '../language/term-key.ts'
import type { Concept, ConceptLabels } from '../schema/ontology.ts'
import type { Site, UnifiedAttribute } from '../schema/unified-interface.ts'
import { ROLES } from '../schema/vocabulary.ts'
import { commonest } from './site-attribute.ts'

type Concepts = ReadonlyMap<string, Concept>

/** From 0 for the first of a form to 1 for the last, on average. */
function placeOf({ members, parts }: UnifiedAttribute, sites: readonly Site[]): number {
  const references = members.length ? members : parts
  const places = references.map(
    ({ site, attribute }) => (attribute + 0.5) / (sites[site]?.schema.attributes.length ?? 1),
  )
  return places.reduce((sum, place) => sum + place, 0) / places.length
}

/** The ontology's group, else the caption that most of its members stand under. */
function captionOf(
  attribute: UnifiedAttribute,
  sites: readonly Site[],
  concepts: Concepts,
  language: keyof ConceptLabels,
) {
  const groups = concepts.get(concepts.get(attribute.key)?.group ?? '')?.labels
  if (groups) return { group: groups[language], groups }
  const captions = attribute.members.flatMap(
    ({ site, attribute }) => sites[site]?.schema.attributes[attribute]?.group ?? [],
  )
  return 2 * captions.length >= attribute.members.length ? { group: commonest(captions) } : {}
}

/** Groups the attributes, keeping their order otherwise. A caption needs two attributes under it. */
export function grouped(
  attributes: UnifiedAttribute[],
  sites: readonly Site[],
  concepts: Concepts,
  language: keyof ConceptLabels,
): UnifiedAttribute[] {
  const captioned = attributes.map((attribute) => ({
    attribute,
    caption: captionOf(attribute, sites, concepts, language),
  }))
  return [
    ...groupBy(captioned, ({ attribute, caption }) => (caption.group ? termKey(caption.group) : attribute)).values(),
  ].flatMap((group) =>
    group.map(({ attribute }) => (group.length > 1 ? { ...attribute, ...group[0]?.caption } : attribute)),
  )
}

/** The least shares of the sites that make an attribute common, and then occasional. */
const TIERS = [0.5, 0.15, 0]

/** Conditions before settings and the common before the rare, else as the sites have them. Check-out follows check-in. */
export function ordered(
  attributes: UnifiedAttribute[],
  sites: readonly Site[],
  concepts: Concepts,
): UnifiedAttribute[] {
  const tierOf = ({ coverage }: UnifiedAttribute) => TIERS.findIndex((least) => coverage >= least)
  const places = new Map(attributes.map((attribute) => [attribute.key, tierOf(attribute) + placeOf(attribute, sites)]))
  for (const { id, shape, follows = '' } of concepts.values()) {
    const [own, leader] = [places.get(id), places.get(follows)]
    if (own === undefined || leader === undefined) continue
    const isLeaderAsCommon = Math.floor(leader) <= Math.floor(own)
    if (isLeaderAsCommon && (own <= leader || shape === 'date' || shape === 'place')) places.set(id, leader + 1e-9)
  }
  const place = ({ key, role }: UnifiedAttribute) => (TIERS.length + 1) * ROLES.indexOf(role) + (places.get(key) ?? 0)
  return attributes.toSorted((a, b) => place(a) - place(b))
}
