import type { Cover } from './covers.ts'
import type { Mark } from './marks.ts'
import { GLOW, OUTSETS } from './overlay-style.ts'
import { encloses, grown, intersection, overlaps, union, type ViewportRect, without } from './rect.ts'

/** Where a mark is, and what is in its way. */
export interface MarkPlace {
  /** Around what can be seen of its targets. */
  rect: ViewportRect
  pane: ViewportRect
  covers: Cover[]
  /** From the corner of the outline. */
  badge?: ViewportRect
}

const px = (length: number) => `${Math.round(length)}px`

export const outlineOf = ({ kind }: Mark, rect: ViewportRect): ViewportRect => grown(rect, OUTSETS[kind])

export const shifted = ({ left, top, right, bottom }: ViewportRect, x: number, y: number): ViewportRect => ({
  left: left + x,
  top: top + y,
  right: right + x,
  bottom: bottom + y,
})

/** The inline style of a mark on a sheet that starts at `origin`. There is none if its targets are wholly covered. */
export function styleOf(
  mark: Mark,
  { rect, pane, covers, badge }: MarkPlace,
  origin: ViewportRect,
): string | undefined {
  const holes = covers.flatMap((cover) => (cover.opaque ? cover.rect : []))
  if (without(rect, holes).length === 0) return undefined
  const outline = outlineOf(mark, rect)
  const { left, top, right, bottom } = outline
  const ink = grown(badge ? union(outline, shifted(badge, left, top)) : outline, GLOW)
  const isCut = !encloses(pane, ink) || holes.some((hole) => overlaps(hole, ink))
  const pieces = isCut ? without(intersection(ink, pane), holes).map((piece) => shifted(piece, -left, -top)) : undefined
  if (pieces?.length === 0) return undefined
  return [
    `left:${px(left - origin.left)};top:${px(top - origin.top)};width:${px(right - left)};height:${px(bottom - top)}`,
    mark.colour && `--colour:${mark.colour}`,
    badge && `--badge:block;--badge-left:${px(badge.left)};--badge-top:${px(badge.top)}`,
    badge && `--badge-width:${px(badge.right - badge.left)}`,
    pieces && `clip-path:path("${pieces.map(pathAround).join('')}")`,
    covers.some((cover) => !cover.opaque && encloses(cover.rect, rect)) && 'opacity:.5',
  ]
    .filter(Boolean)
    .join(';')
}

function pathAround(rect: ViewportRect): string {
  const [left, top, right, bottom] = [rect.left, rect.top, rect.right, rect.bottom].map(Math.round)
  return `M${left} ${top}H${right}V${bottom}H${left}Z`
}
