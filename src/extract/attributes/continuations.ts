import { sameLine, width } from '../geometry.ts'
import type { Scene } from '../layout/scene.ts'
import { firstField, type Group, inOneRow, isRange, joined, joinNeighbours, lastField } from './group.ts'

const SMALL = 110

const isBare = ({ label }: Group): boolean =>
  !label ||
  (label.text !== undefined &&
    label.phrase.key.length <= 2 &&
    label.phrase.key >= '\u3400' &&
    !/[:：]/.test(label.phrase.text))

/** A telephone or case number in several small boxes: [ ]-[ ], or [ ]年[ ]字第[ ]號. */
function joinSmallBoxes(a: Group, b: Group, scene: Scene): Group | undefined {
  if (a.shape !== 'box' || !a.label?.text || !isBare(b) || b.shape === 'set' || b.shape === 'toggle') return undefined
  const end = lastField(a)
  const start = firstField(b)
  if (width(end.box) >= SMALL || width(start.box) >= SMALL || end.node !== start.node || !inOneRow(a, b))
    return undefined
  const unitAfter = scene.textAt.get(firstField(a).order + 1)?.phrase.key.length === 1
  // Without a unit after each piece, only plain boxes go on from one another.
  if (!unitAfter && (b.shape !== 'box' || isRange(a) || (b.label && b.label.source !== 'right'))) return undefined
  const both = joined(a, { ...b, label: undefined }, 'part-of')
  for (const part of unitAfter ? both.parts : []) {
    const text = scene.textAt.get(part.field.order + 1)
    if (text?.phrase.key && sameLine(text.box, part.field.box))
      part.label = { phrase: text.phrase, source: 'right', text }
  }
  return both
}

/** ( ) Anywhere  (•) Within [50 miles]: a control without a label that completes one option's sentence. */
function joinOptionValue(a: Group, b: Group, scene: Scene): Group | undefined {
  if (a.shape !== 'set' || b.label || b.serves || b.shape === 'set' || b.shape === 'toggle') return undefined
  const field = firstField(b)
  const option = a.parts.find(({ label }) => label?.text?.order === field.order - 1)
  const alone = option && scene.page.fieldsIn(scene.page.around(option.field.node, field.order)) === 2
  const amid = field.order < lastField(a).order
  return option && sameLine(option.field.box, field.box) && (alone || amid) ? joined(a, b, 'part-of') : undefined
}

/** Joins the controls that have no label because they go on from the one before. */
export function joinContinuations(groups: Group[], scene: Scene): Group[] {
  return joinNeighbours(groups, (a, b) => joinSmallBoxes(a, b, scene) ?? joinOptionValue(a, b, scene))
}
