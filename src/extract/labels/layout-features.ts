import { isChoice } from '../../schema/control-types.ts'
import { gapX, gapY, sameLine } from '../geometry.ts'
import type { Field, Scene, Text } from '../layout/scene.ts'
import type { Box } from '../snapshot.ts'
import type { Side } from './side.ts'
import type { Tally } from './tally.ts'
import type { Target } from './target.ts'

const ALIGNED = 14
const NEXT_FIELD = 200

const scaled = (distance: number): number => Math.log1p(Math.max(0, distance) / 10)

const isForeign = (field: Field, { first, last, fields }: Target): boolean =>
  field.order < first || field.order > last || (fields.length < 9 && !fields.includes(field))

/** The stretch between a text and a target, where there is one. */
export function corridorOf({ box: text }: Text, { box }: Target, side: Side): Box | undefined {
  if (side === 'floating' || side === 'apart' || side === 'corner') return undefined
  const start = Math.max(text.left, box.left)
  const end = Math.min(text.right, box.right)
  const high = Math.max(text.top, box.top)
  const low = Math.min(text.bottom, box.bottom)
  const sideways = side === 'left' || side === 'right'
  const left = sideways ? end + 1 : start - 2
  const top = sideways ? high + 2 : low + 3
  const right = sideways ? start - 1 : end + 2
  const bottom = sideways ? low - 2 : high - 3
  return left < right && top < bottom ? { left, top, right, bottom } : undefined
}

export const holdsOtherField = (area: Box, target: Target, { fieldBands }: Scene): boolean =>
  fieldBands.some(area, isForeign, target)

const screens = (other: Text, text: Text): boolean => other !== text && other.phrase.key.length > 1

function addNeighbourFeatures(tally: Tally, { box, order }: Text, target: Target, side: Side, scene: Scene): void {
  const before = scene.fieldAt.get(order - 1)
  const follows = before && isChoice(before.control.type) && sameLine(before.box, box) && gapX(before.box, box) < 40
  if (follows && isForeign(before, target)) tally.add('follows-choice')
  if (side === 'left') return
  const ahead = { left: box.right - 2, top: box.top + 2, right: box.right + NEXT_FIELD, bottom: box.bottom - 2 }
  const fields = scene.fieldBands.within(ahead)
  for (let at = 0; at < fields.length; at++) {
    const field = fields[at] as Field
    if (field.box.left < ahead.left || !sameLine(field.box, box) || !isForeign(field, target)) continue
    tally.add(`${side}-leads-field`)
    return
  }
}

/** Where the text is drawn, seen from the target. */
export function addLayoutFeatures(
  tally: Tally,
  text: Text,
  target: Target,
  side: Side,
  corridor: Box | undefined,
  scene: Scene,
): void {
  tally.add(side)
  if (side === 'floating' || side === 'apart') return
  const { box } = target
  const sideways = side === 'left' || side === 'right'
  tally.add(`${side}-gap`, scaled(sideways || side === 'corner' ? gapX(text.box, box) : gapY(text.box, box)))
  if (corridor && scene.textBands.some(corridor, screens, text)) tally.add(`${side}-screened`)
  addNeighbourFeatures(tally, text, target, side, scene)
  // A colon points onwards.
  if ((side === 'right' || side === 'below') && target.shape !== 'option' && /[:：]$/.test(text.source.text))
    tally.add('colon-points-away')
  if (sideways) return
  const { left, right } = text.box
  const offset = Math.min(Math.abs(left - box.left), Math.abs(left + right - box.left - box.right) / 2)
  if (offset < ALIGNED) tally.add(`${side}-aligned`)
  else tally.add(`${side}-offset`, scaled(offset))
  if (left >= box.left && right <= box.right) return
  const shadow = { left: left + 4, top: box.top + 2, right: right - 4, bottom: box.bottom - 2 }
  if (holdsOtherField(shadow, target, scene)) tally.add('spans-others')
}
