import { isChoice } from '../control-types.ts'
import { gapX, gapY, sameLine } from '../geometry.ts'
import type { Field, Scene, Text } from '../layout/scene.ts'
import type { Box } from '../snapshot.ts'
import { nameSimilarity } from './name-similarity.ts'
import type { Side } from './side.ts'
import type { Target } from './target.ts'
import type { Features } from './text-features.ts'

const scaled = (distance: number): number => Math.log1p(Math.max(0, distance) / 10)

function declared(features: Features, { source, phrase }: Text, { fields, lead, shape }: Target, scene: Scene): void {
  const { names, target } = source
  const named = fields.some(({ position }) => names.includes(position))
  if (named) features.push([names.length > 1 && shape !== 'set' ? 'declared-shared' : 'declared', 1])
  else if (names.some((position) => scene.page.snapshot.controls[position]?.placed))
    features.push(['declared-elsewhere', 1])
  else if (target && (target === lead.control.name || target === lead.control.htmlId)) features.push(['for-name', 1])

  const similarity = nameSimilarity(phrase, lead.code)
  if (similarity) features.push(['like-name', similarity])
  if (shape === 'set') return
  const { placeholder, ariaLabel, title, value } = lead.control
  const inner = `${placeholder} ${ariaLabel} ${title} ${value ?? ''}`
  if (inner.length > 4 && phrase.key.length > 1 && scene.page.phrase(inner).key.includes(phrase.key))
    features.push(['like-prompt', 1])
}

function structure(features: Features, text: Text, target: Target, { page, textAt, bounds, fields }: Scene): void {
  if (bounds && (text.order < bounds.first || text.order > bounds.last)) features.push(['outside-form', 1])
  if (fields.length === 1) features.push([text.phrase.has('search') ? 'names-lone-search' : 'names-lone-field', 1])
  else if (fields.length === target.fields.length) features.push(['names-whole', 1])
  const before = text.order < target.first
  const [from, to] = before ? [text.order, target.first] : [target.last, text.order]
  if (from > to) features.push(['amid', 1])
  const way = before ? 'before' : 'after'
  const fieldsBetween = page.fieldsFrom(from + 1, to - 1)
  if (fieldsBetween) features.push([`${way}-past-fields`, 1])
  else {
    let words = 0
    for (let order = from + 1; order < to && words < 3; order++) if (textAt.get(order)?.phrase.key) words++
    features.push([words ? `${way}-past-texts` : `just-${way}`, words || 1])
  }

  const common = page.around(target.node, text.order)
  const others = page.fieldsIn(common) - target.fields.length
  const { first, tag } = page.node(common)
  if (others <= 0) features.push([`alone-${way}`, 1])
  else features.push(['shared-scope', Math.log1p(Math.min(others, 20))])
  if (before && first === text.order && fieldsBetween === 0)
    features.push([others <= 0 ? 'opens-own-scope' : 'opens-scope', 1])
  if (tag === 'tr' || tag === 'li' || tag === 'p') features.push(['same-row-element', 1])
  // The text sits in an element with other fields, and ours is outside it.
  if (page.around(text.node, target.first) !== text.node && page.fieldsIn(text.node) > 0)
    features.push(['in-other-scope', 1])
}

/** The stretch between a text and a target. */
function corridor(text: Box, box: Box, sideways: boolean): [number, number, number, number] {
  if (sideways) {
    const [top, bottom] = [Math.max(text.top, box.top), Math.min(text.bottom, box.bottom)]
    return [Math.min(text.right, box.right) + 1, top + 2, Math.max(text.left, box.left) - 1, bottom - 2]
  }
  return [
    Math.max(text.left, box.left) - 2,
    Math.min(text.bottom, box.bottom) + 3,
    Math.min(text.right, box.right) + 2,
    Math.max(text.top, box.top) - 3,
  ]
}

function layout(features: Features, text: Text, target: Target, side: Side, scene: Scene): void {
  features.push([side, 1])
  if (side === 'floating' || side === 'apart') return
  const { box, fields } = target
  const sideways = side === 'left' || side === 'right'
  features.push([`${side}-gap`, scaled(sideways || side === 'corner' ? gapX(text.box, box) : gapY(text.box, box))])
  const [left, top, right, bottom] = corridor(text.box, box, sideways)
  const foreign = (field: Field): boolean =>
    field.order < target.first || field.order > target.last || (fields.length < 9 && !fields.includes(field))
  if (side !== 'corner' && left < right && top < bottom) {
    if (scene.fieldBands.within(left, top, right, bottom).some(foreign)) features.push([`${side}-blocked`, 1])
    const screened = scene.textBands
      .within(left, top, right, bottom)
      .some((other) => other !== text && other.phrase.key.length > 1)
    if (screened) features.push([`${side}-screened`, 1])
  }
  const beside = scene.fieldBands.within(
    text.box.left - 40,
    text.box.top + 2,
    text.box.right + 200,
    text.box.bottom - 2,
  )
  const neighbours = beside.filter((field) => foreign(field) && sameLine(field.box, text.box))
  if (neighbours.some((field) => isChoice(field.control.type) && field.order === text.order - 1))
    features.push(['follows-choice', 1])
  if (side !== 'left' && neighbours.some((field) => field.box.left >= text.box.right - 2))
    features.push([`${side}-leads-field`, 1])
  if (sideways) return
  const offset = Math.min(
    Math.abs(text.box.left - box.left),
    Math.abs(text.box.left + text.box.right - box.left - box.right) / 2,
  )
  features.push(offset < 14 ? [`${side}-aligned`, 1] : [`${side}-offset`, scaled(offset)])
  const under = scene.fieldBands.within(text.box.left + 4, box.top + 2, text.box.right - 4, box.bottom - 2)
  if (under.some(foreign)) features.push(['spans-others', 1])
}

/** The declared, structural and geometric evidence that a text names a target. */
export function pairFeatures(text: Text, target: Target, side: Side, scene: Scene): Features {
  const features: Features = []
  declared(features, text, target, scene)
  structure(features, text, target, scene)
  layout(features, text, target, side, scene)
  return features
}
