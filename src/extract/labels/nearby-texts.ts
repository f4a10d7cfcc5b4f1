import { distance } from '../geometry.ts'
import type { Scene, Text } from '../layout/scene.ts'
import { type Side, sideOf } from './side.ts'
import type { Target } from './target.ts'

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

/**
 * The texts that may name a target: those next to it in the source, the one that opens its element, those that the
 * markup ties to it, and those drawn nearest on each side.
 */
export function textsFor(target: Target, scene: Scene, declared: Text[] | undefined, taken: ReadonlySet<Text>): Text[] {
  const { box, first, last, node } = target
  const { textAt, textBands, page } = scene
  const option = target.shape === 'option'
  const isFree = (text: Text): boolean =>
    (text.phrase.key !== '' || (option && text.source.names.length > 0)) && !taken.has(text)
  const texts: Text[] = []
  const add = (text: Text | undefined): void => {
    if (text && !texts.includes(text) && isFree(text)) texts.push(text)
  }
  add(textAt.get(first - 1))
  add(textAt.get(last + 1))
  add(textAt.get(page.node(node).first))
  if (!option) add(textAt.get(first - 2))
  declared?.forEach(add)

  const around = textBands.within({
    left: box.left - (option ? REACH.right : REACH.left),
    top: box.top - (option ? REACH.below : REACH.above),
    right: box.right + REACH.right,
    bottom: Math.min(box.bottom, box.top + REACH.height) + REACH.below,
  })
  const kept: Near[] = []
  for (let at = 0; at < around.length; at++) {
    const text = around[at] as Text
    const side = sideOf(text, target)
    const most = (option ? MOST_FOR_OPTION : MOST_PER_SIDE)[side]
    if (most > 0 && isFree(text)) keep(kept, { text, side, distance: distance(text.box, box) }, most)
  }
  for (let at = 0; at < kept.length; at++) add((kept[at] as Near).text)
  return texts
}
