import { type Box, encloses, grown, overlaps } from './box.ts'
import type { Mark } from './marks.ts'

export const BADGE_HEIGHT = 14

/** A mark that wants a badge. */
export interface Badged {
  kind: Mark['kind']
  tag: string
  /** Its outline. */
  box: Box
  /** Where the badge can be seen. */
  pane: Box
}

/** A control this wide has room for a badge on its edge or in its corner. */
const ROOMY = 80
const BAND = 64

export const badgeWidth = (tag: string): number => Math.max(BADGE_HEIGHT, 7 * tag.length + 6)

/** The boxes that a badge must keep off, by bands of the page so that a long form takes linear time. */
export class Obstacles {
  private readonly bands = new Map<number, Box[]>()

  add(box: Box): void {
    for (const band of this.bandsOf(box)) band.push(box)
  }

  touch(box: Box): boolean {
    return this.bandsOf(box).some((band) => band.some((other) => overlaps(box, other)))
  }

  private bandsOf({ top, bottom }: Box): Box[][] {
    const bands: Box[][] = []
    for (let at = Math.floor(top / BAND); at <= bottom / BAND; at++) {
      const band = this.bands.get(at) ?? []
      this.bands.set(at, band)
      bands.push(band)
    }
    return bands
  }
}

/** Where a mark's badge may stand, best first. */
function spotsOf({ kind, tag, box }: Badged): Box[] {
  const width = badgeWidth(tag)
  const at = (left: number, top: number): Box => ({ left, top, right: left + width, bottom: top + BADGE_HEIGHT })
  const middle = (box.top + box.bottom - BADGE_HEIGHT) / 2
  const across = Math.max(box.right - 14 - width, (box.left + box.right - width) / 2)
  const [before, after] = [at(box.left - width, middle), at(box.right, middle)]
  const [above, below] = [at(across, box.top + 3 - BADGE_HEIGHT), at(across, box.bottom - 3)]
  if (kind === 'block') return [at(box.left + 8, box.top - 13)]
  if (kind === 'row') return [at(box.right + 8, middle)]
  if (kind === 'record') return [at(box.left - 6, box.top - 6), at(box.left, box.top)]
  if (kind === 'label') return [before, after, above]
  return box.right - box.left < ROOMY ? [before, above, below, after] : [above, after, before]
}

/**
 * A place for each badge of one attribute, where it hides no control, label or other badge. One that finds none is left
 * out, as the colour tells the rest, but an attribute always keeps one.
 */
export function placeBadges(marks: Badged[], obstacles: Obstacles): (Box | undefined)[] {
  const seen = (mark: Badged) => spotsOf(mark).filter((spot) => encloses(mark.pane, spot))
  const badges = marks.map((mark) => {
    const badge = seen(mark).find((spot) => !obstacles.touch(grown(spot, -0.5)))
    if (badge) obstacles.add(badge)
    return badge
  })
  if (badges.some(Boolean)) return badges
  const widest = marks.toSorted((a, b) => b.box.right - b.box.left - (a.box.right - a.box.left))[0]
  return marks.map((mark) => (mark === widest ? lastResort(mark, seen(mark)) : undefined))
}

function lastResort(mark: Badged, [best = spotsOf(mark)[0]]: Box[]): Box | undefined {
  const { kind, tag, box } = mark
  if (kind !== 'control' || box.right - box.left < ROOMY) return best
  return { left: box.right - badgeWidth(tag), top: box.top, right: box.right, bottom: box.top + BADGE_HEIGHT }
}
