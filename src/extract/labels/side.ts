import { gapX, gapY, height, sameLine } from '../geometry.ts'
import type { Text } from '../layout/scene.ts'
import type { Target } from './target.ts'

export type Side = 'left' | 'right' | 'above' | 'below' | 'floating' | 'corner' | 'apart'

const SLACK = 6

/** Where a text is drawn, seen from a target. */
export function sideOf({ box: text, source, order }: Text, { box, shape, first }: Target): Side {
  if (source.unseen) return 'apart'
  const { left, top, right, bottom } = text
  // Doubled, so that the middle is a whole number too.
  const isLeft = left + right < 2 * box.left
  const belowTop = top + bottom - 2 * box.top
  const across = gapX(text, box)
  const inLine = sameLine(text, box)
  // A text that wraps has the control within its bounds, on its last or first line.
  if (inLine && across < 0 && shape !== 'set' && bottom - top > Math.max(1.8 * source.fontSize, height(box)))
    return order < first ? 'left' : 'right'
  // An outlined field has its label on the top border.
  const onIt = belowTop > -SLACK && top + bottom < 2 * box.bottom && -across > 0.6 * (right - left)
  if (onIt && (shape !== 'set' || belowTop > 2 * SLACK)) return shape === 'option' ? 'right' : 'floating'
  if (inLine) return isLeft ? 'left' : 'right'
  const up = belowTop < 2 * SLACK
  if (across < SLACK) return up ? 'above' : 'below'
  return up && isLeft && gapY(text, box) < 50 ? 'corner' : 'apart'
}
