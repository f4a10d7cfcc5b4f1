import type { Phrase } from '../../language/cues/phrase.ts'
import { isChoice } from '../../schema/control-types.ts'
import type { LabelSource } from '../../schema/vocabulary.ts'
import { type Rect, union } from '../geometry.ts'
import type { Field, Scene, Text } from '../layout/scene.ts'
import type { Placed } from '../snapshot.ts'

/** A box or list; one radio or checkbox; or several controls under one caption. */
export const SHAPES = ['box', 'option', 'set'] as const
export type TargetShape = (typeof SHAPES)[number]

/** Something that wants a label. */
export interface LabelTarget {
  shape: TargetShape
  fields: Field[]
  lead: Field
  rect: Rect
  /** The orders that it spans. */
  first: number
  last: number
  /** The smallest node that holds it. */
  node: number
}

export interface Label {
  phrase: Phrase
  source: LabelSource
  /** Absent for a prompt or a name from the markup. */
  text?: Text
}

export type LabelsByTarget = Map<LabelTarget, Label>

/** A way of pairing texts with targets. It may not use the texts that are `taken`. */
export type Pairing = (targets: LabelTarget[], scene: Scene, taken: ReadonlySet<Text>) => LabelsByTarget

export function fieldTarget(field: Field): LabelTarget {
  const { rect, order, node, control } = field
  return {
    shape: isChoice(control.type) ? 'option' : 'box',
    fields: [field],
    lead: field,
    rect,
    first: order,
    last: order,
    node,
  }
}

/** Several fields as one target, together with the texts that they already have. */
export function setTarget(fields: Field[], own: Text[], { page }: Scene): LabelTarget {
  const lead = fields[0] as Field
  let { rect, order: first, order: last } = lead
  const include = (item: Placed): void => {
    rect = union(rect, item.rect)
    first = Math.min(first, item.order)
    last = Math.max(last, item.order)
  }
  fields.forEach(include)
  own.filter(({ source }) => !source.unseen).forEach(include)
  return { shape: 'set', fields, lead, rect, first, last, node: page.around(page.around(lead.node, first), last) }
}
