import { gapX, gapY, union } from '../geometry.ts'
import type { Scene, Text } from './scene.ts'

const MARGIN_X = 160
const MARGIN_Y = 36

/** The scene's texts that are a part of the form, as against the page around it. */
export function innerTexts({ page, fields, buttons, texts }: Scene): Text[] {
  const controls = [...fields, ...buttons].sort((a, b) => a.order - b.order)
  const [first, last] = [controls[0], controls.at(-1)]
  if (!first || !last) return []
  const box = controls.reduce((all, control) => union(all, control.box), first.box)
  const holder = page.around(first.node, last.order)
  const form = page.nearest(holder, ({ tag }) => tag === 'form', page.fieldsIn(holder))
  const { first: from, last: to } = page.node(form >= 0 ? form : holder)
  return texts.filter((text) => {
    if (text.source.unseen) return false
    if (text.order > first.order && text.order < last.order) return true
    const near = gapX(text.box, box) < MARGIN_X && gapY(text.box, box) < MARGIN_Y
    return text.order >= from && text.order <= to ? near || form >= 0 : near && text.order < from && form < 0
  })
}
