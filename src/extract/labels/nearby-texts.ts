import type { Phrase } from '../../language/cues/phrase.ts'
import { distance } from '../geometry.ts'
import type { Field, Scene, Text } from '../layout/scene.ts'
import { type Side, sideOf } from './side.ts'
import type { LabelTarget } from './target.ts'

const REACH = { left: 520, right: 120, above: 110, below: 36, height: 400 }
const MOST_PER_SIDE: Record<Side, number> = { left: 2, above: 2, right: 1, below: 1, floating: 3, corner: 1, apart: 0 }
const MOST_FOR_OPTION: Record<Side, number> = {
  left: 1,
  above: 1,
  right: 2,
  below: 1,
  floating: 0,
  corner: 0,
  apart: 0,
}

interface Near {
  text: Text
  side: Side
  distance: number
}

/** Keeps a text if its side has room, or in the place of the farthest there. */
function keep(kept: Near[], near: Near, most: number): void {
  let count = 0
  let farthest = -1
  let greatest = -1
  for (let at = 0; at < kept.length; at++) {
    const other = kept[at] as Near
    if (other.side !== near.side) continue
    count++
    if (other.distance < greatest) continue
    farthest = at
    greatest = other.distance
  }
  if (count < most) kept.push(near)
  else if (near.distance < greatest) kept[farthest] = near
}

/** "Off" tells how a switch stands, not what it turns on. */
export const isState = (phrase: Phrase, { control: { type } }: Field): boolean =>
  phrase.is('onOff') && (type === 'checkbox' || type === 'switch')

/** Whether a text may name a target. A mark without words may, if the markup ties it to an option. */
export const isFree = (text: Text, { shape, lead }: LabelTarget, taken: ReadonlySet<Text>): boolean =>
  (text.phrase.key !== '' || (shape === 'option' && text.source.names.length > 0)) &&
  !taken.has(text) &&
  !isState(text.phrase, lead)

/** The free texts that are drawn nearest to a target, on each side. */
export function textsDrawnNear(target: LabelTarget, { textBands }: Scene, taken: ReadonlySet<Text>): Text[] {
  const { rect } = target
  const option = target.shape === 'option'
  const around = textBands.within({
    left: rect.left - (option ? REACH.right : REACH.left),
    top: rect.top - (option ? REACH.below : REACH.above),
    right: rect.right + REACH.right,
    bottom: Math.min(rect.bottom, rect.top + REACH.height) + REACH.below,
  })
  const kept: Near[] = []
  for (let at = 0; at < around.length; at++) {
    const text = around[at] as Text
    const side = sideOf(text, target)
    const most = (option ? MOST_FOR_OPTION : MOST_PER_SIDE)[side]
    if (most > 0 && isFree(text, target, taken)) keep(kept, { text, side, distance: distance(text.rect, rect) }, most)
  }
  return kept.map(({ text }) => text)
}
