import { isChoice } from '../../schema/control-types.ts'
import { gapX, gapY, type Rect, sameLine } from '../geometry.ts'
import type { Field, Scene, Text } from '../layout/scene.ts'
import type { FeatureSum } from './feature-sum.ts'
import type { Side } from './side.ts'
import type { LabelTarget } from './target.ts'

const ALIGNED = 14
const NEXT_FIELD = 200

const scaled = (distance: number): number => Math.log1p(Math.max(0, distance) / 10)

const isForeign = (field: Field, { first, last, fields }: LabelTarget): boolean =>
  field.order < first || field.order > last || (fields.length < 9 && !fields.includes(field))

/** The stretch between a text and a target, where there is one. */
export function corridorOf({ rect: text }: Text, { rect }: LabelTarget, side: Side): Rect | undefined {
  if (side === 'floating' || side === 'apart' || side === 'corner') return undefined
  const start = Math.max(text.left, rect.left)
  const end = Math.min(text.right, rect.right)
  const high = Math.max(text.top, rect.top)
  const low = Math.min(text.bottom, rect.bottom)
  const sideways = side === 'left' || side === 'right'
  const left = sideways ? end + 1 : start - 2
  const top = sideways ? high + 2 : low + 3
  const right = sideways ? start - 1 : end + 2
  const bottom = sideways ? low - 2 : high - 3
  return left < right && top < bottom ? { left, top, right, bottom } : undefined
}

export const holdsOtherField = (area: Rect, target: LabelTarget, { fieldBands }: Scene): boolean =>
  fieldBands.some(area, isForeign, target)

const screens = (other: Text, text: Text): boolean => other !== text && other.phrase.key.length > 1

function addNeighbourFeatures(
  sum: FeatureSum,
  { rect, order }: Text,
  target: LabelTarget,
  side: Side,
  scene: Scene,
): void {
  const before = scene.fieldAt.get(order - 1)
  const follows = before && isChoice(before.control.type) && sameLine(before.rect, rect) && gapX(before.rect, rect) < 40
  if (follows && isForeign(before, target)) sum.add('follows-choice')
  if (side === 'left') return
  const ahead = { left: rect.right - 2, top: rect.top + 2, right: rect.right + NEXT_FIELD, bottom: rect.bottom - 2 }
  const fields = scene.fieldBands.within(ahead)
  for (let at = 0; at < fields.length; at++) {
    const field = fields[at] as Field
    if (field.rect.left < ahead.left || !sameLine(field.rect, rect) || !isForeign(field, target)) continue
    sum.add(`${side}-leads-field`)
    return
  }
}

/** Where the text is drawn, seen from the target. */
export function addLayoutFeatures(
  sum: FeatureSum,
  text: Text,
  target: LabelTarget,
  side: Side,
  corridor: Rect | undefined,
  scene: Scene,
): void {
  sum.add(side)
  if (side === 'floating' || side === 'apart') return
  const { rect } = target
  const sideways = side === 'left' || side === 'right'
  sum.add(`${side}-gap`, scaled(sideways || side === 'corner' ? gapX(text.rect, rect) : gapY(text.rect, rect)))
  if (corridor && scene.textBands.some(corridor, screens, text)) sum.add(`${side}-screened`)
  addNeighbourFeatures(sum, text, target, side, scene)
  // A colon points onwards.
  if ((side === 'right' || side === 'below') && target.shape !== 'option' && /[:：]$/.test(text.source.text))
    sum.add('colon-points-away')
  if (sideways) return
  const { left, right } = text.rect
  const offset = Math.min(Math.abs(left - rect.left), Math.abs(left + right - rect.left - rect.right) / 2)
  if (offset < ALIGNED) sum.add(`${side}-aligned`)
  else sum.add(`${side}-offset`, scaled(offset))
  if (left >= rect.left && right <= rect.right) return
  const shadow = { left: left + 4, top: rect.top + 2, right: right - 4, bottom: rect.bottom - 2 }
  if (holdsOtherField(shadow, target, scene)) sum.add('spans-others')
}
