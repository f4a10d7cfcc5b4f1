import { keyWords } from '../domains/semantic/key-words.ts'
import { Shortlist } from '../domains/semantic/shortlist.ts'
import type { Cluster, Item } from './item.ts'
import { handlesOfProfile, likeness, type Profile, profileOf } from './likeness.ts'
import type { Matcher } from './matcher.ts'

const LEAST_LIKENESS = 0.72

/** What a cluster is called when this attribute is its first. */
export const keyOf = ({ concept, attribute, clues }: Item): string =>
  concept ?? (keyWords(attribute.label ?? clues.name ?? '').join('-') || 'field')

export class Clusters {
  private readonly byKey = new Map<string, Cluster>()
  private readonly repeats = new Map<string, number>()
  private readonly matcher: Matcher

  constructor(matcher: Matcher) {
    this.matcher = matcher
  }

  get all(): Cluster[] {
    return [...this.byKey.values()]
  }

  find(key: string): Cluster | undefined {
    return this.byKey.get(key)
  }

  /** The one with this key, which is opened if need be. */
  of(key: string): Cluster {
    const cluster = this.byKey.get(key) ?? { key, concept: this.matcher.concepts.get(key), items: [], parts: [] }
    this.byKey.set(key, cluster)
    return cluster
  }

  /** A new one, under a key that no other has and no concept could claim later. */
  open(wanted: string): Cluster {
    let key = wanted
    while (this.byKey.has(key) || this.matcher.concepts.has(key)) {
      const repeat = (this.repeats.get(wanted) ?? 1) + 1
      this.repeats.set(wanted, repeat)
      key = `${wanted}-${repeat}`
    }
    return this.of(key)
  }
}

/**
 * Attributes with a concept go by it. The others join the most alike cluster, best pairs first, or open a new one.
 * Sites are taken in order, so a site that is added later moves nobody and renames nothing among those.
 */
export function clusterItems(forms: readonly Item[][], matcher: Matcher): Clusters {
  const clusters = new Clusters(matcher)
  const shortlist = new Shortlist<{ profile: Profile; cluster: Cluster }>()
  const listed = new Set<string>()

  function join(cluster: Cluster, item: Item): void {
    cluster.items.push(item)
    const signature = [cluster.key, item.attribute.label, item.attribute.values?.[0]].join('\n')
    if (listed.has(signature)) return
    listed.add(signature)
    const profile = profileOf(item, matcher)
    shortlist.add({ profile, cluster }, handlesOfProfile(profile))
  }

  for (const item of forms.flat()) if (item.concept) join(clusters.of(item.concept), item)

  for (const form of forms) {
    const waiting = new Set(form.filter((item) => !item.concept))
    const used = new Set(form.map((item) => item.concept))
    const pairs = [...waiting].flatMap((item) => {
      const profile = profileOf(item, matcher)
      return shortlist
        .find(handlesOfProfile(profile))
        .map((other) => ({ item, cluster: other.cluster, score: likeness(profile, other.profile, matcher) }))
        .filter(({ score }) => score >= LEAST_LIKENESS)
    })
    for (const { item, cluster } of pairs.sort((a, b) => b.score - a.score)) {
      if (used.has(cluster.key) || !waiting.delete(item)) continue
      used.add(cluster.key)
      join(cluster, item)
    }
    for (const item of waiting) join(clusters.open(keyOf(item)), item)
  }
  return clusters
}
