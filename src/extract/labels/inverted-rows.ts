import { isChoice } from '../../schema/control-types.ts'
import { gapX, sameLine } from '../geometry.ts'
import { type Field, type Scene, textBeside } from '../layout/scene.ts'
import type { LabelTarget } from './target.ts'

const LONGEST_ROW = 12
const BESIDE = 60

/** The last of the like fields that alternate with texts along a line, going one way from this one. */
function endOfRow(field: Field, way: 1 | -1, { fieldAt }: Scene): Field {
  let end = field
  for (let steps = 0; steps < LONGEST_ROW; steps++) {
    const next = fieldAt.get(end.order + 2 * way)
    if (!next || isChoice(next.control.type) !== isChoice(field.control.type) || !sameLine(next.rect, end.rect)) break
    end = next
  }
  return end
}

/**
 * Whether a row has its texts on the unusual side. In "Yes ( ) No ( )" none follows the last radio, and in
 * "[1] Adults [0] Children" none leads the first list.
 */
export function isInverted({ lead, shape }: LabelTarget, scene: Scene): boolean {
  if (shape === 'option') return !textBeside(endOfRow(lead, 1, scene), 1, scene)
  const first = endOfRow(lead, -1, scene)
  const before = scene.fieldAt.get(first.order - 1)
  if (shape === 'set' || textBeside(first, -1, scene) || (before && sameLine(before.rect, first.rect))) return false
  const last = endOfRow(lead, 1, scene)
  const closing = first !== last && textBeside(last, 1, scene)
  if (!closing || closing.phrase.is('min') || closing.phrase.is('max')) return false
  return gapX(closing.rect, last.rect) < BESIDE && closing.source.tag !== 'link'
}
