import { isButton } from '../control-types.ts'
import { gapX, gapY, width } from '../geometry.ts'
import type { PageIndex } from '../page-index.ts'
import type { Placed, SnapshotOwner } from '../snapshot.ts'
import type { Cluster } from './cluster.ts'

const MANY_LINKS = 40
const CLOSE = 45
const NEAR = 130
const FAR = 300
const SIDEBAR_WIDTH = 380
const SIDEBAR_GAP = 700

export const wrapsPage = (owner: SnapshotOwner | undefined): boolean => owner !== undefined && owner.links >= MANY_LINKS

const isWhole = (cluster: Cluster): boolean => cluster.fields > 0 && cluster.sends

/** A sign-in box or a newsletter is no part of a search, whatever the <form> says. */
const isAside = (one: Cluster, other: Cluster): boolean =>
  !other.password &&
  !other.enrols &&
  (one.password || (one.enrols && (other.searches || one.fields <= 2))) &&
  !one.searches

/** "Search flights" and "Search hotels". A long form that repeats its button gives both the same words. */
const areTwoSearches = (a: Cluster, b: Cluster, gap: number): boolean =>
  a.searches &&
  b.searches &&
  isButton(a.last.type) &&
  isButton(b.last.type) &&
  a.last.caption !== b.last.caption &&
  a.choices + b.choices < a.fields + b.fields &&
  (gap > CLOSE || Math.min(a.fields, b.fields) > 1)

/** Facets stand in one narrow column, with lists of links and closed panels between them. */
function inOneSidebar(a: Cluster, b: Cluster): boolean {
  const narrow = Math.max(width(a.box), width(b.box)) < SIDEBAR_WIDTH
  const stacked = Math.abs(a.box.left - b.box.left) < 60 && gapY(a.box, b.box) < SIDEBAR_GAP
  const faceted =
    a.choices + b.choices > 1 &&
    !(isWhole(a) && isWhole(b) && a.owner !== b.owner && a.choices * b.choices > 0 && a.first.owner >= 0)
  return narrow && stacked && faceted && !a.password && !b.password && a.fields > 0 && b.fields > 0
}

/** Whether two neighbouring stretches of controls are one interface. */
export function belongTogether(a: Cluster, b: Cluster, page: PageIndex): boolean {
  if (a.last.frame !== b.first.frame) return false
  const end = a.last.placed as Placed
  const start = b.first.placed as Placed
  const gap = Math.max(gapX(a.box, b.box) / 2, gapY(a.box, b.box))
  const sameLandmark = page.landmarkOf(end.node) === page.landmarkOf(start.node)
  const bothWhole = isWhole(a) && isWhole(b)
  const owner = b.first.owner >= 0 ? b.first.owner : b.owner

  if (a.owner >= 0 && a.owner === owner) {
    if (bothWhole && (isAside(a, b) || isAside(b, a) || areTwoSearches(a, b, gap))) return false
    if (!wrapsPage(page.snapshot.owners[owner])) return !(bothWhole && gap > CLOSE && !sameLandmark)
    if (inOneSidebar(a, b) && sameLandmark && !(bothWhole && a.choices === 0 && gap > NEAR)) return true
    if (bothWhole) return sameLandmark && gap < CLOSE && a.searches === b.searches
    return gap < (sameLandmark ? FAR : CLOSE)
  }
  if (!sameLandmark) return false
  if (inOneSidebar(a, b)) return a.owner < 0 || owner < 0 || (a.choices > 0 && b.choices > 0 && !bothWhole)
  if (bothWhole || (a.owner >= 0 && owner >= 0)) return false
  if (a.fields === 0 && b.fields === 0) return a.owner === owner && gap < CLOSE
  const finished = isWhole(a) || (isWhole(b) && owner >= 0)
  return gap < (finished || a.fields === 0 ? CLOSE : NEAR)
}
