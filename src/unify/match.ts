import type { MatchCorrection, Site } from '../schema/unified-interface.ts'
import { clusterItems } from './cluster.ts'
import { applyCorrections } from './correct.ts'
import type { Cluster } from './item.ts'
import type { Matcher } from './matcher.ts'
import { nameConcepts } from './name-concepts.ts'
import { linkOneToMany } from './one-to-many.ts'

/** Sorts the attributes of all sites into clusters of one meaning each. */
export function matchSites(
  sites: readonly Site[],
  matcher: Matcher,
  corrections: readonly MatchCorrection[] = [],
): Cluster[] {
  const forms = nameConcepts(sites, matcher)
  const clusters = clusterItems(forms, matcher)
  applyCorrections(clusters, corrections)
  linkOneToMany(forms, clusters, matcher)
  return clusters.all.filter(({ items, parts }) => items.length || parts.some((part) => part.as === 'field'))
}
