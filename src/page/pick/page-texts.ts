import { trimmed } from '../../extract/labels/wording.ts'
import { speaksOfHistory } from '../../language/cues/prompts.ts'
import { capture } from '../capture/capture.ts'
import { nodeTypeOf, parentOf, rangeIn, TEXT, textOf, tidy } from '../capture/dom.ts'
import { rangeOf } from '../capture/text-runs.ts'
import type { ViewportRect } from '../highlight/rect.ts'
import { Ruler } from '../highlight/ruler.ts'
import type { ReadOptions } from '../reading.ts'

/** A text of the page. Its label is empty where the privacy rules keep it out of a schema. */
export interface PageText {
  range: Range
  label: string
}

const MOST_NODES = 500
const MOST_STEPS = 40
const HISTORY_DEPTH = 4
const LONGEST_HISTORY = 400
const LONGEST_CAPTION = 30
/** A text on the field's own line is likelier its label than a nearer one on the next line. */
const VERTICAL_WEIGHT = 4

const holds = (rect: ViewportRect | undefined, x: number, y: number) =>
  rect !== undefined && x >= rect.left - 2 && x <= rect.right + 2 && y >= rect.top - 2 && y <= rect.bottom + 2

const distance = (a: ViewportRect, b: ViewportRect) =>
  Math.hypot(
    Math.max(0, a.left - b.right, b.left - a.right),
    VERTICAL_WEIGHT * Math.max(0, a.top - b.bottom, b.top - a.bottom),
  )

/** What a person typed on an earlier visit is known only by the caption of its list. */
function isEarlierSearch(node: Node): boolean {
  let around = parentOf(node)
  for (let depth = 0; around && depth < HISTORY_DEPTH; depth++, around = parentOf(around)) {
    const text = textOf(around).trim()
    if (text.length > LONGEST_HISTORY) return false
    const caption = text.slice(0, Math.min(LONGEST_CAPTION, text.indexOf(textOf(node).trim())))
    if (speaksOfHistory(tidy(caption))) return true
  }
  return false
}

/** The texts that can be picked, under the very rules that a reading applies. */
export class PageTexts {
  private readonly captured: ReturnType<typeof capture>
  /** Those near controls, as the capture has joined and cut them. */
  private readonly near: PageText[]

  constructor(
    private readonly document: Document,
    private readonly options: Pick<ReadOptions, 'typedElsewhere' | 'shadowRootOf'>,
  ) {
    this.captured = capture(document, options)
    const { runs, snapshot } = this.captured
    this.near = runs.flatMap((run, at) => {
      const label = this.isPrivate(run.text, run.startNode, run.tag === 'label') ? '' : (snapshot.texts[at]?.text ?? '')
      return run.unseen ? [] : { range: rangeOf(run), label: trimmed(label) }
    })
  }

  /** The text that is drawn at a point of the viewport. */
  at(x: number, y: number): PageText | undefined {
    const ruler = new Ruler(this.document)
    const isThere = ({ range }: PageText) => holds(ruler.rectAround([range]), x, y)
    const hit = this.elementAt(x, y)
    const top = hit ? this.textsIn(hit).find(isThere) : undefined
    // A floating label lets the pointer through to its box, so it is found by its place alone.
    return (
      this.near.find((text) => (!top || text.range.intersectsNode(top.range.startContainer)) && isThere(text)) ?? top
    )
  }

  /** For the keyboard: those that may be a label, the nearest to some controls first. */
  around(controls: Element[]): PageText[] {
    const ruler = new Ruler(this.document)
    const field = ruler.rectAround(controls)
    const captions = this.captured.lists.flatMap(({ captions }) =>
      captions.flatMap(({ node, text }) => (node && text ? { ...this.textOf(node), label: trimmed(text) } : [])),
    )
    const placed = [...this.near, ...captions].flatMap((text) => {
      const rect = text.label && ruler.rectAround([text.range])
      return rect ? { text, distance: field ? distance(rect, field) : 0 } : []
    })
    const nearest = placed.sort((a, b) => a.distance - b.distance).map(({ text }) => text)
    const distinct = Map.groupBy(nearest, ({ label }) => label)
    return [...distinct.values()].slice(0, MOST_STEPS).map(([text]) => text as PageText)
  }

  private isPrivate(text: string, node: Node, isLabel = false): boolean {
    const { words } = this.captured.visit
    const isEditable = (parentOf(node) as HTMLElement | null)?.isContentEditable
    return isEditable || words.repeats(text) || (!isLabel && (words.equals(text) || isEarlierSearch(node)))
  }

  private textOf(node: Node): PageText {
    const range = rangeIn(node.ownerDocument as Document)
    range.selectNodeContents(node)
    const text = tidy(textOf(node))
    return { range, label: this.isPrivate(text, node) ? '' : trimmed(text) }
  }

  private elementAt(x: number, y: number): Element | null {
    let element = Document.prototype.elementFromPoint.call(this.document, x, y)
    for (;;) {
      const inner = element && this.options.shadowRootOf?.(element)?.elementFromPoint(x, y)
      if (!inner || inner === element) return element
      element = inner
    }
  }

  /** An element's own texts and its shadow root's, or the first of a frame's. */
  private textsIn(element: Element): PageText[] {
    const framed = element instanceof HTMLIFrameElement ? element.contentDocument : null
    const nodes: Node[] = [element, this.options.shadowRootOf?.(element)].flatMap((parent) =>
      parent ? [...parent.childNodes] : [],
    )
    const walker = framed?.createTreeWalker(framed, NodeFilter.SHOW_TEXT)
    while (nodes.length < MOST_NODES && walker?.nextNode()) nodes.push(walker.currentNode)
    return nodes.filter((node) => nodeTypeOf(node) === TEXT && tidy(textOf(node))).map((node) => this.textOf(node))
  }
}
