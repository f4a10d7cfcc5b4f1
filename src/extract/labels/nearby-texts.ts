import { gapX, gapY } from '../geometry.ts'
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

/** The texts that are drawn nearest on each side of a target. */
export function nearestTexts(target: Target, { textBands }: Scene, free: (text: Text) => boolean): Text[] {
  const { box } = target
  const option = target.shape === 'option'
  const most = option ? MOST_FOR_OPTION : MOST_PER_SIDE
  const area = {
    left: box.left - (option ? REACH.right : REACH.left),
    top: box.top - (option ? REACH.below : REACH.above),
    right: box.right + REACH.right,
    bottom: Math.min(box.bottom, box.top + REACH.height) + REACH.below,
  }
  const kept: { text: Text; side: Side; distance: number }[] = []
  textBands.some(area, (text) => {
    const side = sideOf(text, target)
    if (most[side] === 0 || !free(text)) return false
    const distance = Math.max(0, gapX(text.box, box)) + Math.max(0, gapY(text.box, box))
    let count = 0
    let farthest: (typeof kept)[number] | undefined
    for (let at = 0; at < kept.length; at++) {
      const other = kept[at]
      if (other?.side !== side) continue
      count++
      if (!farthest || other.distance >= farthest.distance) farthest = other
    }
    if (!farthest || count < most[side]) kept.push({ text, side, distance })
    else if (distance < farthest.distance) kept[kept.indexOf(farthest)] = { text, side, distance }
    return false
  })
  return kept.map(({ text }) => text)
}

/** The texts that stand next to a target in the source, and the one that opens its element. */
export function adjoiningTexts({ first, last, node, shape }: Target, { textAt, page }: Scene): Text[] {
  const texts = [
    textAt.get(first - 1),
    textAt.get(last + 1),
    textAt.get(page.node(node).first),
    shape === 'option' ? undefined : textAt.get(first - 2),
  ]
  return texts.filter((text) => text !== undefined)
}
