import { gapX, gapY, height, sameLine } from '../geometry.ts'
import type { Text } from '../layout/scene.ts'
import type { LabelTarget } from './target.ts'

export type Side = 'left' | 'right' | 'above' | 'below' | 'floating' | 'corner' | 'apart'

const SLACK = 6

/** Where a text is drawn, seen from a target. */
export function sideOf({ rect: text, source, order }: Text, { rect, shape, first }: LabelTarget): Side {
  if (source.unseen) return 'apart'
  const { left, top, right, bottom } = text
  // Doubled, so that the middle is a whole number too.
  const isLeft = left + right < 2 * rect.left
  const belowTop = top + bottom - 2 * rect.top
  const across = gapX(text, rect)
  const inLine = sameLine(text, rect)
  // A text that wraps has the control within its bounds, on its last or first line.
  if (inLine && across < 0 && shape !== 'set' && bottom - top > Math.max(1.8 * source.fontSize, height(rect)))
    return order < first ? 'left' : 'right'
  // An outlined field has its label on the top border.
  const onIt = belowTop > -SLACK && top + bottom < 2 * rect.bottom && -across > 0.6 * (right - left)
  if (onIt && (shape !== 'set' || belowTop > 2 * SLACK)) return shape === 'option' ? 'right' : 'floating'
  if (inLine) return isLeft ? 'left' : 'right'
  const up = belowTop < 2 * SLACK
  if (across < SLACK) return up ? 'above' : 'below'
  return up && isLeft && gapY(text, rect) < 50 ? 'corner' : 'apart'
}
