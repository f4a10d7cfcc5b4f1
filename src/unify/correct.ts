import type { MatchCorrection } from '../schema/unified-interface.ts'
import { type Clusters, keyOf } from './cluster.ts'
import { type AttributeCluster, commonest, type SiteAttribute } from './site-attribute.ts'

type Place = Omit<MatchCorrection, 'key'>

export interface Correction extends MatchCorrection {
  /** The attributes that it was matched with. A key changes with their labels, so it counts only where they do not decide. */
  peers?: readonly Place[] | undefined
}

export const placeOf = ({ url, form, attribute }: Place) => `${form} ${attribute} ${url}`

/** Moves each attribute that the user has corrected. */
export function applyCorrections(clusters: Clusters, corrections: readonly Correction[]): void {
  const byPlace = new Map(corrections.map((correction) => [placeOf(correction), correction]))
  const moved: [SiteAttribute, Correction][] = []
  const homes = new Map<string, AttributeCluster>()
  // A key lives on in the attribute that gave it, even when a later site has drawn that into another cluster.
  const heirs = new Map<string, AttributeCluster>()

  for (const cluster of byPlace.size ? clusters.all : []) {
    cluster.items = cluster.items.filter((item) => {
      const correction = byPlace.get(placeOf(item.reference))
      if (correction) moved.push([item, correction])
      else {
        homes.set(placeOf(item.reference), cluster)
        for (const key of [keyOf(item), item.concept]) if (key && !heirs.has(key)) heirs.set(key, cluster)
      }
      return !correction
    })
  }
  moved.sort(([a], [b]) => a.reference.site - b.reference.site || a.reference.attribute - b.reference.attribute)

  // Those kept apart go first, since others may be pinned to them.
  for (const [item, { key }] of moved)
    if (key === null) homes.set(placeOf(item.reference), clusters.open(`${keyOf(item)}-apart`))

  const waiting = new Map(moved.map(([, correction]) => [placeOf(correction), correction]))
  /** A peer may itself be pinned. One that leads back here has no say. */
  function homeOf(place: string): AttributeCluster | undefined {
    const { key, peers = [] } = waiting.get(place) ?? {}
    if (typeof key !== 'string') return homes.get(place)
    waiting.delete(place)
    const named = clusters.find(key) ?? heirs.get(key)
    const ofPeers = peers.map((peer) => homeOf(placeOf(peer)))
    const namedFirst = ofPeers.sort((a, b) => Number(b === named) - Number(a === named))
    homes.set(place, commonest(namedFirst) ?? named ?? clusters.of(key))
    return homes.get(place)
  }

  for (const [item] of moved) {
    const cluster = homeOf(placeOf(item.reference))
    if (cluster?.key !== item.concept) item.piece = undefined
    cluster?.items.push(item)
  }
}
