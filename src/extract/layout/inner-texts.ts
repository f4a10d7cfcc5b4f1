import { gapX, gapY, union } from '../geometry.ts'
import type { Field, Scene, Text } from './scene.ts'

const MARGIN_X = 160
const MARGIN_Y = 36

/** The scene's texts that are a part of the form, as against the page around it. */
export function innerTexts({ page, controls, texts, bounds }: Scene): Text[] {
  const first = controls[0] as Field
  const last = controls.at(-1) as Field
  const holder = page.around(first.node, last.order)
  const ownForm = bounds && page.fieldsFrom(bounds.first, bounds.last) <= page.fieldsIn(holder) ? bounds : undefined
  const extent = ownForm ?? page.node(holder)
  const rect = controls.reduce((all, control) => union(all, control.rect), first.rect)
  return texts.filter(({ order, source, rect: place }) => {
    if (source.unseen) return false
    if (order > first.order && order < last.order) return true
    if (ownForm) return order >= extent.first && order <= extent.last
    return order <= extent.last && gapX(place, rect) < MARGIN_X && gapY(place, rect) < MARGIN_Y
  })
}
