import { gapX, gapY, height, type Rect, sameLine, union, width } from '../../extract/geometry.ts'
import type { SnapshotText } from '../../extract/snapshot.ts'
import { Phrase } from '../../language/cues/phrase.ts'
import { isCount } from '../../language/values/result-count.ts'
import { CURRENCY_SIGNS } from '../../language/values/signs.ts'
import { attributeOf, isRendered, nodeTypeOf, rangeIn, rectOf, TEXT, tagOf, tidy } from './dom.ts'
import { isOnPage, pageRectOf, SEEN, type Sight } from './drawn.ts'
import type { Found } from './find-controls.ts'
import type { TextContext } from './gather.ts'
import { isIconName } from './icon-names.ts'
import { cutsIn, type Place } from './stretches.ts'

/** Text that reads as one piece, with the way back to its nodes. */
export interface Run extends Omit<SnapshotText, 'names'> {
  names: Found[]
  context: TextContext
  startNode: Text | Element
  start: number
  endNode: Text | Element
  end: number
}

interface Style {
  element: Element
  fontSize: number
  bold: boolean
  seen: boolean
  clipped: boolean
}

const PRICE = new RegExp(`^(from )?[${CURRENCY_SIGNS}]\\s?(\\d[\\d,.]*起?)?$`, 'i')
// Short Chinese labels are spread to the width of the long ones: 价<i></i>格.
const SPREAD_HAN = /^[*＊]? ?[\u3400-\u9fff]( [\u3400-\u9fff]){1,2}[:：]?$/
const CURRENCY = new RegExp(`^[${CURRENCY_SIGNS}]$`)
// "Over" awaits its figure, while "18 and over" is whole.
const AWAITS_FIGURE = new RegExp(
  `([${CURRENCY_SIGNS}<>≤≥~～–—至到于-]|\\b(to|and))$|^\\D*\\b(under|over|above|below|than|last|past|within)$`,
  'i',
)

/** Measures texts and images. */
export class RunReader {
  private style: Style | undefined
  private range: { range: Range; document: Document } | undefined
  private readonly sight: Sight

  constructor(sight: Sight) {
    this.sight = sight
  }

  ofText(node: Text, context: TextContext, place: Place): Run[] {
    const runs: Run[] = []
    const style = this.styleOf(context)
    const { data } = node
    if (!style.seen || isIconName(data, context.parent)) return runs
    const { document } = context.scope
    if (this.range?.document !== document) this.range = { range: rangeIn(document), document }
    const { range } = this.range
    const cuts = cutsIn(data, place, context.parent)
    for (let at = 0; at < cuts.length; at++) {
      const stretch = data.slice(cuts[at], cuts.at(at + 1))
      const trimmed = stretch.trim()
      const text = tidy(trimmed)
      if (!text) continue
      const start = (cuts[at] as number) + stretch.indexOf(trimmed)
      const end = start + trimmed.length
      // Moving one end at a time would have the browser compare distant places in the tree.
      range.selectNodeContents(node)
      if (start > 0) range.setStart(node, start)
      if (end < data.length) range.setEnd(node, end)
      const rect = pageRectOf(range.getBoundingClientRect(), context.scope)
      if (width(rect) > 0) runs.push(newRun(text, rect, context, style, node, start, end))
    }
    return runs
  }

  ofImage(image: Element, context: TextContext): Run[] {
    const text = tidy(attributeOf(image, 'alt'))
    if (!text || !isRendered(image, SEEN)) return []
    const run = newRun(text, pageRectOf(rectOf(image), context.scope), context, this.styleOf(context), image, 0, 0)
    run.tag = 'image'
    return [run]
  }

  private styleOf({ parent: element, seen: known }: TextContext): Style {
    if (this.style?.element === element) return this.style
    const style = getComputedStyle(element)
    const seen = known || isRendered(element, SEEN) || (style.display === 'contents' && style.visibility === 'visible')
    this.style = {
      element,
      fontSize: seen ? Number.parseFloat(style.fontSize) : 0,
      bold: seen && Number(style.fontWeight) >= 600,
      seen,
      clipped: seen && this.sight.isClipped(element),
    }
    return this.style
  }
}

export const newRun = (
  text: string,
  rect: Rect,
  context: TextContext,
  style: Style,
  node: Text | Element,
  start: number,
  end: number,
): Run => ({
  text,
  rect,
  order: 0,
  node: 0,
  tag: context.tag,
  names: context.names,
  target: context.target,
  fontSize: style.fontSize,
  bold: style.bold,
  unseen: style.clipped || !isOnPage(rect, context.parent) || Math.min(style.fontSize, height(rect)) < 2,
  context,
  startNode: node,
  start,
  endNode: node,
  end,
})

const isInline = ({ context }: Run): boolean => /^(inline|contents)$/.test(getComputedStyle(context.parent).display)

/** Whether a count or a price, in an element of its own, is no part of the label before it. */
export const isAppendedFigure = (before: string, text: string): boolean =>
  (isCount(text) || PRICE.test(text)) && (/^[([（]/.test(text) || !AWAITS_FIGURE.test(before))

/** A count, a price or a link such as "Learn more" that follows a label in an element of its own. */
function isAppended(before: Run, { text, context: { parent } }: Run): boolean {
  const isLink = tagOf(parent) === 'a' && parent !== before.context.parent
  return isAppendedFigure(before.text, text) || (isLink && (/^only$/i.test(text) || new Phrase(text).is('aside')))
}

/** Whether a run goes on from the one before it, as in `Author <b>name</b>:`. */
export function continues(before: Run, run: Run, afterBreak: boolean): boolean {
  if (before.context.block !== run.context.block || before.names !== run.names || before.endNode === run.startNode)
    return false
  if (before.tag === 'image' || run.tag === 'image' || before.unseen !== run.unseen) return false
  if (/^[:：*]+$/.test(run.text)) return sameLine(before.rect, run.rect)
  if (/[:：]$/.test(before.text) || isAppended(before, run)) return false
  // A price's sign may be set smaller.
  const isSign = CURRENCY.test(before.text) || CURRENCY.test(run.text)
  if (Math.abs(before.fontSize - run.fontSize) > 1.5 && !isSign) return false
  const gap = gapX(before.rect, run.rect)
  if (sameLine(before.rect, run.rect))
    return (
      gap < (SPREAD_HAN.test(`${before.text} ${run.text}`) ? 3 : 0.6) * run.fontSize &&
      (gap < 1 || before.context.parent === run.context.parent || isInline(before) || isInline(run))
    )
  // A label that is broken over two lines has an element to itself, and goes on with no remark.
  const sameElement = before.context.parent === run.context.parent && !run.context.amongControls
  const short = before.text.length < 16 && run.text.length < 16 && !/^[(（]/.test(run.text)
  return afterBreak && sameElement && short && gap < 0 && gapY(before.rect, run.rect) < 0.6 * run.fontSize
}

export function extend(before: Run, run: Run): void {
  const touching = sameLine(before.rect, run.rect) && gapX(before.rect, run.rect) < 1
  if (CURRENCY.test(before.text)) before.fontSize = run.fontSize
  before.text = tidy(`${before.text}${touching ? '' : ' '}${run.text}`)
  before.rect = union(before.rect, run.rect)
  before.end = run.end
  before.endNode = run.endNode
}

/** Where a run is in the live page. */
export function rangeOf({ startNode, start, endNode, end, context }: Run): Range {
  const range = rangeIn(context.scope.document)
  if (nodeTypeOf(startNode) !== TEXT) range.selectNode(startNode)
  else {
    // The page may have shortened the text since it was read.
    range.setStart(startNode, Math.min(start, (startNode as Text).length))
    range.setEnd(endNode, Math.min(end, (endNode as Text).length))
  }
  return range
}
