import { isButton } from '../../schema/control-types.ts'
import { gapX, gapY, width } from '../geometry.ts'
import type { PageIndex } from '../page-index.ts'
import type { Placed, SnapshotOwner } from '../snapshot.ts'
import type { ControlCluster } from './cluster.ts'

const MANY_LINKS = 40
const CLOSE = 45
const NEAR = 130
const FAR = 300
const SIDEBAR_WIDTH = 380
const SIDEBAR_GAP = 700

export const wrapsPage = (owner: SnapshotOwner | undefined): boolean => owner !== undefined && owner.links >= MANY_LINKS

const isWhole = (cluster: ControlCluster): boolean => cluster.fields > 0 && cluster.sends

/** A sign-in box or a newsletter is no part of a search, whatever the <form> says. */
const isAside = (one: ControlCluster, other: ControlCluster): boolean =>
  !other.password &&
  !other.enrols &&
  (one.password || (one.enrols && (other.searches || one.fields <= 2))) &&
  !one.searches

/** "Search flights" and "Search hotels". A long form that repeats its button gives both the same words. */
const areTwoSearches = (a: ControlCluster, b: ControlCluster, gap: number): boolean =>
  a.searches &&
  b.searches &&
  isButton(a.last.type) &&
  isButton(b.last.type) &&
  a.last.caption !== b.last.caption &&
  a.choices + b.choices < a.fields + b.fields &&
  (gap > CLOSE || Math.min(a.fields, b.fields) > 1)

/** Facets stand in one narrow column, with lists of links and closed panels between them. */
function inOneSidebar(a: ControlCluster, b: ControlCluster): boolean {
  const narrow = Math.max(width(a.rect), width(b.rect)) < SIDEBAR_WIDTH
  const stacked = Math.abs(a.rect.left - b.rect.left) < 60 && gapY(a.rect, b.rect) < SIDEBAR_GAP
  const faceted =
    a.choices + b.choices > 1 &&
    !(isWhole(a) && isWhole(b) && a.owner !== b.owner && a.choices * b.choices > 0 && a.first.owner >= 0)
  return narrow && stacked && faceted && !a.password && !b.password && a.fields > 0 && b.fields > 0
}

/** A <form> that wraps the page says nothing of what is in it, so only nearness does. */
function joinInPageForm(a: ControlCluster, b: ControlCluster, gap: number, sameLandmark: boolean): boolean {
  const bothWhole = isWhole(a) && isWhole(b)
  if (!sameLandmark) return !bothWhole && gap < CLOSE
  if (inOneSidebar(a, b) && !(bothWhole && a.choices === 0 && gap > NEAR)) return true
  return bothWhole ? gap < CLOSE && a.searches === b.searches : gap < FAR
}

/** Of two <form> elements, or one and none, or none at all. `owner` is the second's. */
function joinWithoutForm(a: ControlCluster, b: ControlCluster, gap: number, owner: number): boolean {
  const bothWhole = isWhole(a) && isWhole(b)
  const twoForms = a.owner >= 0 && owner >= 0
  if (inOneSidebar(a, b)) return !twoForms || (a.choices > 0 && b.choices > 0 && !bothWhole)
  if (bothWhole || twoForms) return false
  if (a.fields === 0) return gap < CLOSE && (b.fields > 0 || a.owner === owner)
  const finished = isWhole(a) || (isWhole(b) && owner >= 0)
  return gap < (finished ? CLOSE : NEAR)
}

/** Whether two neighbouring stretches of controls are one interface. */
export function belongTogether(a: ControlCluster, b: ControlCluster, page: PageIndex): boolean {
  if (a.last.frame !== b.first.frame) return false
  const gap = Math.max(gapX(a.rect, b.rect) / 2, gapY(a.rect, b.rect))
  const sameLandmark =
    page.landmarkOf((a.last.placed as Placed).node) === page.landmarkOf((b.first.placed as Placed).node)
  const owner = b.first.owner >= 0 ? b.first.owner : b.owner
  if (owner < 0 || a.owner !== owner) return sameLandmark && joinWithoutForm(a, b, gap, owner)

  const bothWhole = isWhole(a) && isWhole(b)
  if (bothWhole && (isAside(a, b) || isAside(b, a))) return false
  // The search box and the filters over a list narrow that one list, though each has a button.
  if (page.listOwners.has(owner) && a.searches && b.searches && sameLandmark && gap < FAR) return true
  if (bothWhole && areTwoSearches(a, b, gap)) return false
  if (wrapsPage(page.snapshot.owners[owner])) return joinInPageForm(a, b, gap, sameLandmark)
  return !bothWhole || gap <= CLOSE || sameLandmark
}
