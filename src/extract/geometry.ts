/** In whole CSS pixels from the top document's corner. Fractions would cost an allocation each. */
export interface Rect {
  left: number
  top: number
  right: number
  bottom: number
}

export const width = (rect: Rect): number => rect.right - rect.left
export const height = (rect: Rect): number => rect.bottom - rect.top

export const union = (a: Rect, b: Rect): Rect => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
})

/** The horizontal space between two rectangles; negative by their overlap. */
export const gapX = (a: Rect, b: Rect): number => Math.max(a.left, b.left) - Math.min(a.right, b.right)

/** The vertical space between two boxes; negative by their overlap. */
export const gapY = (a: Rect, b: Rect): number => Math.max(a.top, b.top) - Math.min(a.bottom, b.bottom)

/** The way from one box to the other, across and down. */
export const distance = (a: Rect, b: Rect): number => Math.max(0, gapX(a, b)) + Math.max(0, gapY(a, b))

/** Whether they share over two fifths of the lower one's height. */
export const sameLine = (a: Rect, b: Rect): boolean => 5 * gapY(a, b) < -2 * Math.min(height(a), height(b))

/** Whether most of the smaller box lies on the other. */
export const overlaps = (a: Rect, b: Rect): boolean =>
  sameLine(a, b) && -gapX(a, b) > 0.6 * Math.min(width(a), width(b))

/** The box as seen in a mirror, so that right-to-left forms read like the others. */
export const mirrored = (rect: Rect): Rect => ({
  // Negating 0 would give -0, which is no small integer and slows every box down.
  left: 0 - rect.right,
  top: rect.top,
  right: 0 - rect.left,
  bottom: rect.bottom,
})
