import type { PageIndex } from '../page-index.ts'
import type { Placed, SnapshotControl } from '../snapshot.ts'
import { belongTogether, wrapsPage } from './belong-together.ts'
import { findBulkBars } from './bulk-bars.ts'
import { type ControlCluster, clusterOf, merged } from './cluster.ts'

/** One interface as a person sees it. */
export interface Region {
  /** Positions of its drawn controls, in order. */
  controls: number[]
  /** The <form> that owns most of its fields; -1 without one. */
  owner: number
  /** It is a bulk menu with its button. */
  bulk: boolean
}

function mainOwner(members: number[], controls: SnapshotControl[]): number {
  const counts = new Map<number, number>()
  members.forEach((position) => {
    const { owner } = controls[position] as SnapshotControl
    if (owner >= 0) counts.set(owner, (counts.get(owner) ?? 0) + 1)
  })
  let main = -1
  counts.forEach((count, owner) => {
    if (count > (counts.get(main) ?? 0)) main = owner
  })
  return main
}

/** Joins neighbours from the inside of the tree outwards, so that a button meets its own fields first. */
function clusterNeighbours(drawn: number[], page: PageIndex): ControlCluster[] {
  const placedAt = (at: number) => page.snapshot.controls[drawn[at] as number]?.placed as Placed
  const seams = drawn.slice(1).map((_, at) => {
    const { first, last } = page.node(page.around(placedAt(at).node, placedAt(at + 1).order))
    return { at, size: last - first }
  })
  seams.sort((a, b) => a.size - b.size || a.at - b.at)
  const startingAt: (ControlCluster | undefined)[] = drawn.map((position, at) => clusterOf(position, at, page))
  const endingAt = startingAt.slice()
  for (const { at } of seams) {
    const before = endingAt[at] as ControlCluster
    const after = startingAt[at + 1] as ControlCluster
    if (!belongTogether(before, after, page)) continue
    const both = merged(before, after)
    startingAt[at + 1] = undefined
    startingAt[both.from] = both
    endingAt[both.to] = both
  }
  return startingAt.filter((cluster) => cluster !== undefined)
}

/** The page's interfaces, in page order. */
export function findRegions(page: PageIndex): Region[] {
  const { controls, owners } = page.snapshot
  const all = page.items.filter((item) => item < 0).map((item) => -1 - item)
  const bars = findBulkBars(all, page)
  const inBars = new Set(bars.flat())
  const drawn = bars.length ? all.filter((position) => !inBars.has(position)) : all
  const regions: Region[] = []
  const lastOfOwner = new Map<number, { region: Region; cluster: ControlCluster }>()
  for (const cluster of clusterNeighbours(drawn, page)) {
    const members = drawn.slice(cluster.from, cluster.to + 1)
    const owner = mainOwner(members, controls)
    if (cluster.fields === 0 && (owner < 0 || wrapsPage(owners[owner]))) continue
    // With form=, one form's controls can lie on both sides of another's.
    const earlier = lastOfOwner.get(owner)
    if (
      earlier &&
      earlier.cluster.to + 1 < cluster.from &&
      !wrapsPage(owners[owner]) &&
      !(earlier.cluster.sends && cluster.sends)
    ) {
      earlier.region.controls = earlier.region.controls.concat(members)
      continue
    }
    const region = { controls: members, owner, bulk: false }
    regions.push(region)
    if (owner >= 0) lastOfOwner.set(owner, { region, cluster })
  }
  if (!bars.length) return regions
  for (const bar of bars) regions.push({ controls: bar, owner: mainOwner(bar, controls), bulk: true })
  const startOf = (region: Region) => controls[region.controls[0] as number]?.placed?.order ?? 0
  return regions.sort((a, b) => startOf(a) - startOf(b))
}
