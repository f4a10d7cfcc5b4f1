/** A rectangle in the viewport of the top document. */
export interface ViewportRect {
  left: number
  top: number
  right: number
  bottom: number
}

export const EVERYWHERE: ViewportRect = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity }

export const hasArea = ({ left, top, right, bottom }: ViewportRect): boolean => right > left && bottom > top

export const overlaps = (a: ViewportRect, b: ViewportRect): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom

export const encloses = (outer: ViewportRect, inner: ViewportRect): boolean =>
  outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right && outer.bottom >= inner.bottom

export const grown = ({ left, top, right, bottom }: ViewportRect, by: number): ViewportRect => ({
  left: left - by,
  top: top - by,
  right: right + by,
  bottom: bottom + by,
})

export const intersection = (a: ViewportRect, b: ViewportRect): ViewportRect => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
})

export const union = (a: ViewportRect, b: ViewportRect): ViewportRect => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
})

/** What is left of a box once some holes are cut out, as boxes that do not overlap. */
export function without(rect: ViewportRect, holes: ViewportRect[]): ViewportRect[] {
  const around = (piece: ViewportRect, hole: ViewportRect): ViewportRect[] => {
    if (!overlaps(piece, hole)) return [piece]
    const cut = intersection(piece, hole)
    return [
      { ...piece, bottom: cut.top },
      { ...piece, top: cut.bottom },
      { ...cut, left: piece.left, right: cut.left },
      { ...cut, left: cut.right, right: piece.right },
    ].filter(hasArea)
  }
  return holes.reduce((pieces, hole) => pieces.flatMap((piece) => around(piece, hole)), [rect].filter(hasArea))
}
