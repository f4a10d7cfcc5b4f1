import { closest, nodeTypeOf, parentOf, rangeIn, TEXT } from '../../capture/dom.ts'
import { documentOf, isConnected, rootOf } from '../tree.ts'

export type Direction = 'previousNode' | 'nextNode'

/** A label stands within so many texts of its control. */
export const FARTHEST_LABEL = 16

/** A text without its numbers, which in a label are mostly counts that change with each search. */
export const wordingOf = ({ data }: Text): string => data.replace(/[\d\s,.]+/g, '') || data.trim()

/** The texts before or after a node, the nearest first. It walks no further than they are asked for. */
export function* textsFrom(node: Node, direction: Direction, most: number): Generator<Text> {
  const walker = documentOf(node).createTreeWalker(rootOf(node), NodeFilter.SHOW_TEXT)
  walker.currentNode = node
  for (let count = 0; count < most && walker[direction](); ) {
    const text = walker.currentNode as Text
    const parent = parentOf(text)
    if (!text.data.trim() || (parent && closest(parent, 'select, datalist, textarea, script, style'))) continue
    count++
    yield text
  }
}

function textNear(controls: Element[], wording: string): Text | undefined {
  for (const most of [2, FARTHEST_LABEL]) {
    for (const control of controls) {
      for (const direction of ['previousNode', 'nextNode'] as const)
        for (const text of textsFrom(control, direction, most)) if (wordingOf(text) === wording) return text
    }
  }
  return undefined
}

/** A label's place, kept as its nodes: thousands of live ranges would slow every change that the page makes. */
export class TrackedLabel {
  start: Node
  isFound = true
  private end: Node
  private readonly offsets: [number, number]
  /** Of its first and last text. A label that is a picture or a whole element has none. */
  private readonly wordings?: [string, string]

  constructor({ startContainer: start, endContainer: end, startOffset, endOffset }: Range) {
    this.start = start
    this.end = end
    this.offsets = [startOffset, endOffset]
    if (nodeTypeOf(start) === TEXT && nodeTypeOf(end) === TEXT)
      this.wordings = [wordingOf(start as Text), wordingOf(end as Text)]
  }

  get range(): Range {
    const range = rangeIn(documentOf(this.start))
    const within = (node: Node, offset: number) =>
      Math.min(offset, nodeTypeOf(node) === TEXT ? (node as Text).length : node.childNodes.length)
    range.setStart(this.start, within(this.start, this.offsets[0]))
    range.setEnd(this.end, within(this.end, this.offsets[1]))
    return range
  }

  /** Looks for it by the controls that it labels. True if it has come, gone or moved. */
  findAgain(controls: Element[]): boolean {
    const { start, isFound, wordings } = this
    const stands = isConnected(start) && (!wordings || wordingOf(start as Text) === wordings[0])
    const text = !stands && wordings ? textNear(controls, wordings[0]) : undefined
    if (text && wordings) {
      const following = this.end === start ? [] : [...textsFrom(text, 'nextNode', FARTHEST_LABEL)]
      this.end = following.find((it) => wordingOf(it) === wordings[1]) ?? text
      this.start = text
    }
    this.isFound = controls.length > 0 && (stands || !!text)
    return this.isFound !== isFound || this.start !== start
  }
}
