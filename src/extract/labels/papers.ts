import { distance } from '../geometry.ts'
import { gridOf, isField } from '../layout/grid.ts'
import { innerTexts } from '../layout/inner-texts.ts'
import type { Field, Scene, Text } from '../layout/scene.ts'
import { nameSimilarity } from './name-similarity.ts'
import { sideOf } from './side.ts'
import type { Label, LabelsByTarget, LabelTarget, Pairing } from './target.ts'

const ROWS_BELOW = 2
const LONGEST_LABEL = 8
const ALIKE = 0.5

interface Token {
  item: Field | Text
  row: number
}

/** The interface expression as a list, without the texts and controls that are spoken for. */
function tokensOf(scene: Scene, taken: ReadonlySet<Text>): Token[] {
  const texts = innerTexts(scene).filter((text) => text.phrase.key !== '' && !taken.has(text))
  return gridOf(scene, texts).rows.flatMap((items, row) => items.map((item) => ({ item, row })))
}

function labelFrom(text: Text, target: LabelTarget): Label {
  const side = sideOf(text, target)
  return { phrase: text.phrase, text, source: side === 'corner' || side === 'apart' ? 'source-order' : side }
}

/** The papers' heuristic check: the text is like the element's name, or short and beside it. */
function passes(text: Text, target: LabelTarget): boolean {
  if (nameSimilarity(text.phrase, target.lead.code) >= ALIKE) return true
  return text.phrase.length <= LONGEST_LABEL && sideOf(text, target) !== 'apart'
}

/** All three methods give a radio or checkbox the text that follows it, and pair the other targets by their own rule. */
function withOptionTexts(
  pairRest: (targets: Map<Field, LabelTarget>, tokens: Token[], labels: LabelsByTarget) => void,
): Pairing {
  return (targets, scene, taken) => {
    const labels: LabelsByTarget = new Map()
    const byLead = new Map(targets.map((target) => [target.lead, target]))
    const tokens = tokensOf(scene, taken).filter(({ item, row }, at, all) => {
      const before = all[at - 1]
      const option = before?.row === row && isField(before.item) ? byLead.get(before.item) : undefined
      if (isField(item) || option?.shape !== 'option') return true
      labels.set(option, labelFrom(item, option))
      return false
    })
    for (const [lead, target] of byLead) if (labels.has(target)) byLead.delete(lead)
    pairRest(byLead, tokens, labels)
    return labels
  }
}

/** Method B, text-based: each text takes the first element after it that passes the check, up to the next text. */
export const textBased = withOptionTexts((targets, tokens, labels) => {
  let open: { text: Text; row: number } | undefined
  for (const { item, row } of tokens) {
    if (!isField(item)) open = { text: item, row }
    const target = isField(item) ? targets.get(item) : undefined
    if (!open || !target || row - open.row > ROWS_BELOW || !passes(open.text, target)) continue
    labels.set(target, labelFrom(open.text, target))
    open = undefined
  }
})

/** Method B, element-based: each element looks back for a text that passes the check, stopping at another element. */
export const elementBased = withOptionTexts((targets, tokens, labels) => {
  let texts: Text[] = []
  for (const { item } of tokens) {
    if (!isField(item)) {
      texts.push(item)
      continue
    }
    const target = targets.get(item)
    const text = target && texts.findLast((candidate) => passes(candidate, target))
    if (text) labels.set(target, labelFrom(text, target))
    texts = []
  }
})

/** Method A: a text in the same or an adjacent row that is like the control's name; else the nearest to the left; else above. */
export const codeAndLayout = withOptionTexts((targets, tokens, labels) => {
  const textsByRow = new Map<number, Text[]>()
  for (const { item, row } of tokens) if (!isField(item)) textsByRow.set(row, [...(textsByRow.get(row) ?? []), item])
  const used = new Set<Text>()
  const rules = [
    (text: Text, target: LabelTarget) => nameSimilarity(text.phrase, target.lead.code) >= ALIKE,
    (text: Text, target: LabelTarget) => sideOf(text, target) === 'left' && passes(text, target),
    (text: Text, target: LabelTarget) => sideOf(text, target) === 'above' && passes(text, target),
  ]
  for (const rule of rules) {
    for (const { item, row } of tokens) {
      const target = isField(item) ? targets.get(item) : undefined
      if (!target || labels.has(target)) continue
      const near = [row - 1, row, row + 1].flatMap((at) => textsByRow.get(at) ?? [])
      const [text] = near
        .filter((other) => !used.has(other) && rule(other, target))
        .sort((a, b) => distance(a.rect, target.rect) - distance(b.rect, target.rect))
      if (!text) continue
      used.add(text)
      labels.set(target, labelFrom(text, target))
    }
  }
})
