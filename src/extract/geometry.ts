import type { Box } from './snapshot.ts'

export const width = (box: Box): number => box.right - box.left
export const height = (box: Box): number => box.bottom - box.top

export const union = (a: Box, b: Box): Box => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
})

/** The horizontal space between two boxes; negative by their overlap. */
export const gapX = (a: Box, b: Box): number => Math.max(a.left, b.left) - Math.min(a.right, b.right)

/** The vertical space between two boxes; negative by their overlap. */
export const gapY = (a: Box, b: Box): number => Math.max(a.top, b.top) - Math.min(a.bottom, b.bottom)

/** The way from one box to the other, across and down. */
export const distance = (a: Box, b: Box): number => Math.max(0, gapX(a, b)) + Math.max(0, gapY(a, b))

/** Whether they share over two fifths of the lower one's height. */
export const sameLine = (a: Box, b: Box): boolean => 5 * gapY(a, b) < -2 * Math.min(height(a), height(b))

/** Whether most of the smaller box lies on the other. */
export const overlaps = (a: Box, b: Box): boolean => sameLine(a, b) && -gapX(a, b) > 0.6 * Math.min(width(a), width(b))

/** The box as seen in a mirror, so that right-to-left forms read like the others. */
export const mirrored = (box: Box): Box => ({
  // Negating 0 would give -0, which is no small integer and slows every box down.
  left: 0 - box.right,
  top: box.top,
  right: 0 - box.left,
  bottom: box.bottom,
})
