/** A rectangle in the viewport of the top document. */
export interface Box {
  left: number
  top: number
  right: number
  bottom: number
}

export const EVERYWHERE: Box = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity }

export const hasArea = ({ left, top, right, bottom }: Box): boolean => right > left && bottom > top

export const overlaps = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom

export const encloses = (outer: Box, inner: Box): boolean =>
  outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right && outer.bottom >= inner.bottom

export const grown = ({ left, top, right, bottom }: Box, by: number): Box => ({
  left: left - by,
  top: top - by,
  right: right + by,
  bottom: bottom + by,
})

export const intersection = (a: Box, b: Box): Box => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
})

export const union = (a: Box, b: Box): Box => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
})

/** What is left of a box once some holes are cut out, as boxes that do not overlap. */
export function without(box: Box, holes: Box[]): Box[] {
  const around = (piece: Box, hole: Box): Box[] => {
    if (!overlaps(piece, hole)) return [piece]
    const cut = intersection(piece, hole)
    return [
      { ...piece, bottom: cut.top },
      { ...piece, top: cut.bottom },
      { ...cut, left: piece.left, right: cut.left },
      { ...cut, left: cut.right, right: piece.right },
    ].filter(hasArea)
  }
  return holes.reduce((pieces, hole) => pieces.flatMap((piece) => around(piece, hole)), [box].filter(hasArea))
}
