import { HINT } from '../hints.ts'
import { mixed, type Outline, sumOver } from '../outline.ts'
import type { List } from './propose-lists.ts'

const MOST = 50
const [SHORTEST, LONGEST] = [8, 2500]
/** One of more siblings of a kind is no lone record, and neither is a part of it. */
const MOST_ALIKE = 4

/** The outermost element that holds no other text than this one. */
export function wrapperOf(outline: Outline, at: number): number {
  const { parent } = outline.node(at)
  return parent > 0 && outline.lengthOf(parent) === outline.lengthOf(at) ? wrapperOf(outline, parent) : at
}

/** Elements that could be a page's only result, where nothing repeats to show it. */
export function loneRecords(outline: Outline): List[] {
  const { nodes } = outline
  const keyOf = (at: number) => mixed(outline.kinds[at] as number, outline.node(at).parent)
  const alike = new Map<number, number>()
  const found: { at: number; promise: number }[] = []
  for (let at = 1; at < nodes.length; ) {
    const { tag, end, isInline, isUnseen, classes } = outline.node(at)
    const length = outline.lengthOf(at)
    const isRepeated = (alike.get(keyOf(at)) ?? 0) > MOST_ALIKE && (classes !== '' || tag === 'li' || tag === 'tr')
    if (!tag || length < SHORTEST || isUnseen || isRepeated || outline.zonesOf(at) & (HINT.menu | HINT.footer)) {
      at = end
      continue
    }
    const children = outline.childrenOf(at).filter((child) => outline.lengthOf(child))
    for (const child of children) alike.set(keyOf(child), (alike.get(keyOf(child)) ?? 0) + 1)
    const span = { start: at, end }
    const [only = at] = children
    const holdsAsMuch = (sums: Int32Array) => sumOver(sums, outline.spanOf(only)) === sumOver(sums, span)
    const isWrapper =
      children.length === 1 && outline.node(only).tag && !outline.node(only).isInline && holdsAsMuch(outline.images)
    if (!isWrapper && length < LONGEST && (!isInline || sumOver(outline.texts, span) > 1)) {
      const hints = outline.hintsAround(at, 2)
      const zones = outline.zonesOf(at)
      const signs = [
        hints & HINT.record,
        hints & (HINT.list | HINT.result),
        zones & HINT.main,
        sumOver(outline.links, span),
        children.length > 1,
      ]
      found.push({
        at,
        promise: signs.filter(Boolean).length - (zones & (HINT.header | HINT.side | HINT.filter) ? 2 : 0),
      })
    }
    at++
  }
  return found
    .sort((a, b) => b.promise - a.promise)
    .slice(0, MOST)
    .map(({ at }) => ({
      records: [outline.spanOf(at)],
      holder: outline.node(at).parent,

      spansSiblings: false,
    }))
}
