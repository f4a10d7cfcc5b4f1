import { keyWords } from '../domains/semantic/key-words.ts'
import { termKey } from '../language/term-key.ts'
import type { MatchedAttributes } from './fields/gather-fields.ts'
import type { Matcher } from './matcher.ts'
import { type AttributeCluster, commonest, isOutright, type SiteAttribute } from './site-attribute.ts'

/** What a cluster without a concept is called when this attribute is its first. */
export const keyOf = ({ evidence: { clues } }: SiteAttribute): string =>
  keyWords(clues.label ?? clues.name ?? '').join('-') || 'field'

export class Clusters {
  private readonly byKey = new Map<string, AttributeCluster>()
  private readonly repeats = new Map<string, number>()
  private readonly matcher: Matcher

  constructor(matcher: Matcher) {
    this.matcher = matcher
  }

  get all(): AttributeCluster[] {
    return [...this.byKey.values()]
  }

  find(key: string): AttributeCluster | undefined {
    return this.byKey.get(key)
  }

  /** The one with this key, which is opened if need be. */
  of(key: string): AttributeCluster {
    const cluster = this.byKey.get(key) ?? { key, concept: this.matcher.concepts.get(key), items: [], parts: [] }
    this.byKey.set(key, cluster)
    return cluster
  }

  /** A new one without a concept, under a key that no other has and no concept of a shipped domain could claim later. */
  open(wanted: string): AttributeCluster {
    const { isShipped, concepts } = this.matcher
    let key = wanted
    while (this.byKey.has(key) || (isShipped && concepts.has(key))) {
      const repeat = (this.repeats.get(wanted) ?? 1) + 1
      this.repeats.set(wanted, repeat)
      key = `${wanted}-${repeat}`
    }
    return Object.assign(this.of(key), { concept: undefined })
  }
}

/** Outside the shipped domains a field has a concept only if most of its sites name it, or one does by its very label. */
function conceptOf({ concept, items }: MatchedAttributes, { isShipped, concepts }: Matcher): string | undefined {
  if (concept || isShipped) return concept ?? undefined
  const naming = items.filter(isOutright)
  const usual = concepts.get(commonest(naming.map((item) => item.concept)) ?? '')
  const labels = Object.values(usual?.labels ?? {}).map((label = '') => termKey(label))
  const own = naming.filter((item) => item.concept === usual?.id)
  const isAgreed = 2 * own.length > items.length || own.some((item) => labels.includes(termKey(keyOf(item))))
  return isAgreed ? usual?.id : undefined
}

/** Gives each field its key: its concept, else the words of its first label. */
export function clustersOf(fields: readonly MatchedAttributes[], matcher: Matcher): Clusters {
  const clusters = new Clusters(matcher)
  const unnamed: MatchedAttributes[] = []
  for (const field of fields) {
    const concept = conceptOf(field, matcher)
    if (concept && !clusters.find(concept)) clusters.of(concept).items = field.items
    else unnamed.push(field)
  }
  for (const { items } of unnamed) clusters.open(keyOf(items[0] as SiteAttribute)).items = items
  return clusters
}
