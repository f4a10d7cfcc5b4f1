import type { Mark } from './marks.ts'
import { encloses, grown, overlaps, type ViewportRect } from './rect.ts'

export const BADGE_HEIGHT = 14

/** A mark that wants a badge. */
export interface Badged {
  kind: Mark['kind']
  tag: string
  /** Its outline. */
  rect: ViewportRect
  /** Where the badge can be seen. */
  pane: ViewportRect
}

/** A control this wide has room for a badge on its edge or in its corner. */
const ROOMY = 80
const BAND = 64

const badgeWidth = (tag: string): number => Math.max(BADGE_HEIGHT, 7 * tag.length + 6)

/** The boxes that a badge must keep off, by bands of the page so that a long form takes linear time. */
export class Obstacles {
  private readonly bands = new Map<number, ViewportRect[]>()

  add(rect: ViewportRect): void {
    for (const band of this.bandsOf(rect)) band.push(rect)
  }

  touch(rect: ViewportRect): boolean {
    return this.bandsOf(rect).some((band) => band.some((other) => overlaps(rect, other)))
  }

  private bandsOf({ top, bottom }: ViewportRect): ViewportRect[][] {
    const bands: ViewportRect[][] = []
    for (let at = Math.floor(top / BAND); at <= bottom / BAND; at++) {
      const band = this.bands.get(at) ?? []
      this.bands.set(at, band)
      bands.push(band)
    }
    return bands
  }
}

/** Where a mark's badge may stand, best first. */
function spotsOf({ kind, tag, rect }: Badged): ViewportRect[] {
  const width = badgeWidth(tag)
  const at = (left: number, top: number): ViewportRect => ({
    left,
    top,
    right: left + width,
    bottom: top + BADGE_HEIGHT,
  })
  const middle = (rect.top + rect.bottom - BADGE_HEIGHT) / 2
  const across = Math.max(rect.right - 14 - width, (rect.left + rect.right - width) / 2)
  const [before, after] = [at(rect.left - width, middle), at(rect.right, middle)]
  const [above, below] = [at(across, rect.top + 3 - BADGE_HEIGHT), at(across, rect.bottom - 3)]
  if (kind === 'block') return [at(rect.left + 8, rect.top - 13)]
  if (kind === 'row') return [at(rect.right + 8, middle)]
  if (kind === 'record') return [at(rect.left - 6, rect.top - 6), at(rect.left, rect.top)]
  if (kind === 'label') return [before, after, above]
  return rect.right - rect.left < ROOMY ? [before, above, below, after] : [above, after, before]
}

/**
 * A place for each badge of one attribute, where it hides no control, label or other badge. One that finds none is left
 * out, as the colour tells the rest, but an attribute always keeps one.
 */
export function placeBadges(marks: Badged[], obstacles: Obstacles): (ViewportRect | undefined)[] {
  const seen = (mark: Badged) => spotsOf(mark).filter((spot) => encloses(mark.pane, spot))
  const badges = marks.map((mark) => {
    const badge = seen(mark).find((spot) => !obstacles.touch(grown(spot, -0.5)))
    if (badge) obstacles.add(badge)
    return badge
  })
  if (badges.some(Boolean)) return badges
  const widest = marks.toSorted((a, b) => b.rect.right - b.rect.left - (a.rect.right - a.rect.left))[0]
  return marks.map((mark) => (mark === widest ? lastResort(mark, seen(mark)) : undefined))
}

function lastResort(mark: Badged, [best = spotsOf(mark)[0]]: ViewportRect[]): ViewportRect | undefined {
  const { kind, tag, rect } = mark
  if (kind !== 'control' || rect.right - rect.left < ROOMY) return best
  return { left: rect.right - badgeWidth(tag), top: rect.top, right: rect.right, bottom: rect.top + BADGE_HEIGHT }
}
