import type { LabelSource } from '../../schema/vocabulary.ts'
import type { Scene, Text } from '../layout/scene.ts'
import type { FeatureSum } from './feature-sum.ts'
import { isDeclared } from './markup-features.ts'
import type { OwnName } from './own-names.ts'
import type { Side } from './side.ts'
import type { Label, LabelTarget } from './target.ts'

/** A label that a target might have: a text of the page, or a name of its own. With neither it stands for abstaining. */
export interface LabelCandidate {
  target: LabelTarget
  text: Text | undefined
  side: Side | undefined
  name: OwnName | undefined
  sum: FeatureSum
}

function sourceOf(text: Text, side: Side, target: LabelTarget, { page }: Scene): LabelSource {
  if (text.source.names.length === 1 && isDeclared(text, target)) return 'declared'
  if (side === 'apart') return 'source-order'
  if (side !== 'above' && side !== 'corner') return side
  const { tag } = page.node(page.around(target.node, text.order))
  const row = tag === 'table' || tag === 'tbody' ? page.nearest(target.node, (node) => node.tag === 'tr') : -1
  return row >= 0 && page.fieldsIn(row) > 1 ? 'column-heading' : 'above'
}

export function labelOf({ text, side, name, target }: LabelCandidate, scene: Scene): Label | undefined {
  return text && side ? { phrase: text.phrase, source: sourceOf(text, side, target, scene), text } : name
}
