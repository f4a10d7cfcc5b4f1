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

export const sameLine = (a: Box, b: Box): boolean => -gapY(a, b) > 0.4 * Math.min(height(a), height(b))

/** Whether most of the smaller box lies on the other. */
export const overlaps = (a: Box, b: Box): boolean => sameLine(a, b) && -gapX(a, b) > 0.6 * Math.min(width(a), width(b))

/** The box as seen in a mirror, so that right-to-left forms read like the others. */
export const mirrored = (box: Box): Box => ({ left: -box.right, top: box.top, right: -box.left, bottom: box.bottom })
