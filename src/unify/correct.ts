import type { MatchCorrection } from '../schema/unified-interface.ts'
import { type Clusters, keyOf } from './cluster.ts'
import type { Cluster, Item } from './item.ts'

const placeOf = ({ url, form, attribute }: Omit<MatchCorrection, 'key'>) => `${form} ${attribute} ${url}`

/** Moves each attribute that the user has corrected, and gives it the concept of the cluster that it is then in. */
export function applyCorrections(clusters: Clusters, corrections: readonly MatchCorrection[]): void {
  const keys = new Map(corrections.map((correction) => [placeOf(correction), correction.key]))
  const moved = new Map<Item, string | null>()
  // A key lives on in the attribute that gave it, even when a later site has drawn that into another cluster.
  const heirs = new Map<string, Cluster>()

  for (const cluster of keys.size ? clusters.all : []) {
    cluster.items = cluster.items.filter((item) => {
      const key = keys.get(placeOf(item.reference))
      if (key !== undefined) moved.set(item, key)
      else if (!heirs.has(keyOf(item))) heirs.set(keyOf(item), cluster)
      return key === undefined
    })
  }

  const inOrder = [...moved].sort(
    ([a], [b]) => a.reference.site - b.reference.site || a.reference.attribute - b.reference.attribute,
  )
  function move(item: Item, cluster: Cluster): void {
    if (cluster.key !== item.concept) item.piece = undefined
    item.concept = cluster.concept?.id ?? null
    cluster.items.push(item)
  }
  // Those kept apart go first, since others may be pinned to them.
  for (const [item, key] of inOrder)
    if (key === null) move(item, clusters.open(`${keyOf({ ...item, concept: null })}-apart`))
  for (const [item, key] of inOrder)
    if (key !== null) move(item, clusters.find(key) ?? heirs.get(key) ?? clusters.of(key))
}
