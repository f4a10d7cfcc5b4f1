import { gapX, gapY, height, sameLine, width } from '../geometry.ts'
import type { Text } from '../layout/scene.ts'
import type { Target } from './target.ts'

const featuresOf = (side: string) => ({
  gap: `${side}-gap`,
  blocked: `${side}-blocked`,
  screened: `${side}-screened`,
  leadsField: `${side}-leads-field`,
  aligned: `${side}-aligned`,
  offset: `${side}-offset`,
  inverted: `${side}-inverted`,
  unopposed: `${side}-unopposed`,
})

/** The names of the features that each side has weights of its own for. */
export const FEATURES_OF = {
  left: featuresOf('left'),
  right: featuresOf('right'),
  above: featuresOf('above'),
  below: featuresOf('below'),
  floating: featuresOf('floating'),
  corner: featuresOf('corner'),
  apart: featuresOf('apart'),
}

export type Side = keyof typeof FEATURES_OF

const SLACK = 6

/** Where a text is drawn, seen from a target. */
export function sideOf({ box: text, source, order }: Text, { box, shape, first }: Target): Side {
  if (source.unseen) return 'apart'
  const middleX = (text.left + text.right) / 2
  const middleY = (text.top + text.bottom) / 2
  const across = gapX(text, box)
  // A text that wraps has the control within its bounds, on its last or first line.
  const wraps = height(text) > 1.8 * source.fontSize && height(text) > height(box)
  if (wraps && across < 0 && shape !== 'set' && sameLine(text, box)) return order < first ? 'left' : 'right'
  // An outlined field has its label on the top border.
  const onIt = middleY > box.top - SLACK / 2 && middleY < box.bottom && -across > 0.6 * width(text)
  if (onIt && (shape !== 'set' || middleY > box.top + SLACK)) return shape === 'option' ? 'right' : 'floating'
  if (sameLine(text, box)) {
    return middleX < box.left ? 'left' : 'right'
  }
  const up = middleY < box.top + SLACK
  if (across < SLACK) return up ? 'above' : 'below'
  return up && middleX < box.left && gapY(text, box) < 50 ? 'corner' : 'apart'
}
