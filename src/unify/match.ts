import type { Site } from '../schema/unified-interface.ts'
import { clustersOf } from './cluster.ts'
import { applyCorrections, type Correction } from './correct.ts'
import { gatherFields } from './fields/gather-fields.ts'
import type { Matcher } from './matcher.ts'
import { linkOneToMany } from './one-to-many.ts'
import { readItems } from './read-items.ts'
import type { AttributeCluster } from './site-attribute.ts'

/** Sorts the attributes of all sites into clusters of one meaning each. */
export function matchSites(
  sites: readonly Site[],
  matcher: Matcher,
  corrections: readonly Correction[] = [],
): AttributeCluster[] {
  const forms = sites.map((site, position) => readItems(site, position, matcher))
  const clusters = clustersOf(gatherFields(forms, matcher), matcher)
  applyCorrections(clusters, corrections)
  for (const { concept, items } of clusters.all) for (const item of items) item.concept = concept?.id ?? null
  linkOneToMany(forms, clusters, matcher)
  return clusters.all.filter(({ items, parts }) => items.length || parts.some((part) => part.as === 'field'))
}
