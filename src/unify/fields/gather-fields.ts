import type { Matcher } from '../matcher.ts'
import type { SiteAttribute } from '../site-attribute.ts'
import { pairScorer } from './signals.ts'
import { likelyPairs, type Variant, variantsOf } from './variants.ts'

/** Attributes that were found to mean the same. */
export interface MatchedAttributes {
  concept: string | null
  items: SiteAttribute[]
}

interface Cluster {
  concept: string | null
  /** The commonest first. */
  variants: Variant[]
  sites: Set<number>
}

/** In log odds. Surer joins go first, and each is judged by the clusters that those have made. The last is where F1 peaks. */
const THRESHOLDS = [5, 4, 3, 2, 1.5, 1, 0.5, 0, -0.5]
/** So many of a cluster's variants stand for all. */
const MOST_COMPARED = 4
/** One pair that is much alike counts for this much, and the mean of all pairs for the rest. */
const BEST_PAIR = 0.3

function areApart(a: Cluster, b: Cluster): boolean {
  const [few, many] = a.sites.size < b.sites.size ? [a, b] : [b, a]
  if (a === b || (a.concept && b.concept)) return true
  for (const site of few.sites) if (many.sites.has(site)) return true
  return false
}

/** Clusters the attributes of all forms by average linkage. Two fields of one form differ, unless they have one concept. */
export function gatherFields(forms: readonly SiteAttribute[][], matcher: Matcher): MatchedAttributes[] {
  const variants = variantsOf(forms, matcher)
  const scoreOf = pairScorer(matcher)
  const homes = new Map<Variant, Cluster>()

  function join(a: Cluster, b: Cluster): void {
    const [from, into] = a.variants.length < b.variants.length ? [a, b] : [b, a]
    into.concept ??= from.concept
    for (const site of from.sites) into.sites.add(site)
    for (const variant of from.variants) homes.set(variant, into)
    into.variants.push(...from.variants)
    into.variants.sort((x, y) => y.items.length - x.items.length)
  }

  function linkOf(a: Cluster, b: Cluster): number {
    const [ours = [], theirs = []] = [a, b].map(({ variants }) => variants.slice(0, MOST_COMPARED))
    const scores = ours.flatMap((one) => theirs.map((other) => scoreOf(one.items[0], other.items[0])))
    const mean = scores.reduce((sum, score) => sum + score) / scores.length
    return BEST_PAIR * Math.max(...scores) + (1 - BEST_PAIR) * mean
  }

  const byConcept = new Map<string, Cluster>()
  for (const variant of variants) {
    const { concept, items } = variant
    const cluster = byConcept.get(concept ?? '') ?? { concept, variants: [], sites: new Set() }
    if (concept) byConcept.set(concept, cluster)
    cluster.variants.push(variant)
    for (const { reference } of items) cluster.sites.add(reference.site)
    homes.set(variant, cluster)
  }

  const pairs = (forms.length > 1 ? likelyPairs(variants, matcher) : [])
    .map(([a, b]) => ({ a, b, score: scoreOf(a.items[0], b.items[0]) }))
    .sort((x, y) => y.score - x.score)
  for (const threshold of THRESHOLDS) {
    for (const pair of pairs) {
      if (pair.score <= threshold) break
      const [a, b] = [homes.get(pair.a) as Cluster, homes.get(pair.b) as Cluster]
      if (!areApart(a, b) && linkOf(a, b) > threshold) join(a, b)
    }
  }

  const inOrder = (a: SiteAttribute, b: SiteAttribute) =>
    a.reference.site - b.reference.site || a.reference.attribute - b.reference.attribute
  return [...new Set(homes.values())]
    .map(({ concept, variants }) => ({ concept, items: variants.flatMap(({ items }) => items).sort(inOrder) }))
    .sort((a, b) => inOrder(a.items[0] as SiteAttribute, b.items[0] as SiteAttribute))
}
