import { height, width } from '../../extract/geometry.ts'
import type { Weights } from '../../extract/weights.ts'
import { type FeatureValues, weigh } from '../evidence.ts'
import { HINT } from '../hints.ts'
import { closeness, mean } from '../measures.ts'
import { type Outline, type Span, sumOver } from '../outline.ts'
import type { Landmarks } from '../paging/landmarks.ts'
import type { List } from './propose-lists.ts'
import { isLinked, type RecordPattern, stylesOf } from './template.ts'

/** A list's records, and what else lies where they do: a record without a picture, say, or a row of headings. */
function poolOf(outline: Outline, { records, holder, spansSiblings }: List): Span[] {
  if (spansSiblings) return records
  const starts = new Set(records.map(({ start }) => start))
  const paths = new Set(records.map(({ start }) => outline.paths[start]))
  const parents = new Set(records.map(({ start }) => outline.node(start).parent))
  const pool: Span[] = []
  for (let at = holder + 1, next = 0; at < outline.node(holder).end; ) {
    const { tag, parent, end } = outline.node(at)
    while ((records[next]?.start ?? Infinity) < at) next++
    const holdsNone = (records[next]?.start ?? end) >= end
    const isNear = tag && holdsNone && outline.lengthOf(at) && (paths.has(outline.paths[at]) || parents.has(parent))
    if (starts.has(at) || isNear) pool.push({ start: at, end })
    at = starts.has(at) || isNear ? end : at + 1
  }
  return pool
}

/** All that may be a record of a list, each with how it compares with the usual one. */
export function possibleMembers(outline: Outline, landmarks: Landmarks, list: List, usual: RecordPattern) {
  const proposed = new Set(list.records.map(({ start }) => start))
  const pool = poolOf(outline, list)
  return pool.map((span, position): { span: Span; evidence: FeatureValues } => {
    const { start } = span
    const node = outline.node(start)
    const styles = stylesOf(outline, span)
    const classes = node.classes.split(/\s+/)
    const length = sumOver(outline.characters, span)
    const holds = (offset: number) => offset >= outline.offsetOf(start) && offset < outline.offsetOf(span.end)
    const children = outline.childrenOf(start)
    const lacking = mean(usual.usualStyles, (style) => !styles.includes(style))
    const strange = mean(styles, (style) => !usual.knownStyles.includes(style))
    const isAtEnd = position === 0 || position === pool.length - 1
    const isRow = node.tag === 'tr'
    const evidence = {
      member: true,
      proposed: proposed.has(start) && !list.isGuessed,
      'lacks usual styles': lacking,
      'has no usual style': lacking === 1,
      'strange styles': strange,
      'strange at an end': isAtEnd ? strange : 0,
      'other tag': node.tag !== usual.tag && !list.spansSiblings,
      'lacks usual classes': mean(usual.classes, (name) => !classes.includes(name)),
      'has usual classes': usual.classes.some(Boolean) && usual.classes.every((name) => classes.includes(name)),
      'other width': node.isInline ? 0 : 1 - closeness(width(node), usual.width),
      'other height': 1 - closeness(height(node), usual.height),
      shorter: length < usual.length ? 1 - closeness(length, usual.length) : 0,
      'far longer': length > 5 * usual.length,
      'other number of texts': 1 - closeness(sumOver(outline.texts, span), usual.texts),
      'other number of cells': isRow && children.length !== usual.children,
      'lacks the link': isLinked(outline, span) ? 0 : usual.linked,
      'lacks the picture': sumOver(outline.images, span) ? 0 : usual.pictured,
      headings: children.length > 1 && mean(children, (at) => (outline.zonesOf(at) & HINT.columnHeading) > 0) > 0.6,
      'called a heading': (outline.hintsOf(start) & (HINT.heading | HINT.header)) > 0 && lacking > 0,
      'called a promotion': (outline.hintsOf(start) & HINT.promotion) > 0,
      'holds a pager': isAtEnd && landmarks.pagers.some(holds),
      'says none': pool.length < 3 && landmarks.nones.some(holds),
      unseen: node.isUnseen,
    }
    return { span, evidence }
  })
}

export const membersOf = (
  outline: Outline,
  landmarks: Landmarks,
  list: List,
  usual: RecordPattern,
  weights: Weights,
): Span[] =>
  possibleMembers(outline, landmarks, list, usual).flatMap(({ span, evidence }) =>
    weigh(evidence, weights) > 0 ? span : [],
  )
