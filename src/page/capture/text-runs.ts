import { gapX, gapY, sameLine, union, width } from '../../extract/geometry.ts'
import type { Box, SnapshotText } from '../../extract/snapshot.ts'
import { attributeOf, isRendered, rangeIn, rectOf, tidy } from './dom.ts'
import { boxOf, isOnPage, SEEN, type Sight } from './drawn.ts'
import type { Found } from './find-controls.ts'
import type { Context } from './gather.ts'
import { type Place, stretchesOf } from './stretches.ts'

/** Text that reads as one piece, with the way back to its nodes. */
export interface Run extends Omit<SnapshotText, 'names'> {
  names: Found[]
  context: Context
  start: [Node, number]
  end: [Node, number]
  /** Whether white space ends it in the source. */
  spaced: boolean
  inline: boolean
}

interface Style {
  fontSize: number
  bold: boolean
  inline: boolean
  seen: boolean
  clipped: boolean
}

const COUNT = /^[([（]?[\d,.]+[)\]）]?$/

/** Measures texts and images. */
export class RunReader {
  private readonly styles = new Map<Element, Style>()
  private readonly ranges = new Map<Document, Range>()
  private readonly sight: Sight

  constructor(sight: Sight) {
    this.sight = sight
  }

  ofText(node: Text, context: Context, place: Place): Run[] {
    const style = this.styleOf(context.parent)
    if (!style.seen) return []
    const range = this.ranges.get(context.scope.document) ?? rangeIn(context.scope.document)
    this.ranges.set(context.scope.document, range)
    const { data } = node
    const runs: Run[] = []
    for (const { start, end } of stretchesOf(data, place, context.parent)) {
      range.setStart(node, start)
      range.setEnd(node, end)
      const box = boxOf(range.getBoundingClientRect(), context.scope)
      const text = tidy(data.slice(start, end))
      if (!text || width(box) === 0) continue
      const run = newRun(text, box, context, style, [node, start], [node, end])
      run.spaced = end < data.length
      runs.push(run)
    }
    return runs
  }

  ofImage(image: Element, context: Context): Run[] {
    if (!isRendered(image, SEEN)) return []
    const box = boxOf(rectOf(image), context.scope)
    const run = newRun(
      tidy(attributeOf(image, 'alt')),
      box,
      context,
      this.styleOf(context.parent),
      [image, 0],
      [image, 0],
    )
    return run.text ? [{ ...run, tag: 'image' }] : []
  }

  private styleOf(element: Element): Style {
    let style = this.styles.get(element)
    if (!style) {
      const { fontSize, fontWeight, display, visibility } = getComputedStyle(element)
      const boxless = display === 'contents'
      style = {
        fontSize: Number.parseFloat(fontSize),
        bold: Number(fontWeight) >= 600,
        inline: boxless || display === 'inline',
        seen: boxless ? visibility === 'visible' : isRendered(element, SEEN),
        clipped: this.sight.isClipped(element),
      }
      this.styles.set(element, style)
    }
    return style
  }
}

const newRun = (text: string, box: Box, context: Context, style: Style, start: Run['start'], end: Run['end']): Run => ({
  text,
  box,
  order: 0,
  node: 0,
  tag: context.tag,
  names: context.names,
  target: context.target,
  fontSize: style.fontSize,
  bold: style.bold,
  unseen: style.clipped || !isOnPage(box) || style.fontSize < 2,
  inline: style.inline,
  context,
  start,
  end,
  spaced: false,
})

/** Whether a run goes on from the one before it, as in `Author <b>name</b>:`. */
export function continues(before: Run, run: Run, afterBreak: boolean): boolean {
  if (before.context.block !== run.context.block || before.names !== run.names || before.end[0] === run.start[0])
    return false
  if (before.tag === 'image' || run.tag === 'image' || before.unseen !== run.unseen) return false
  if (/^[:：*]+$/.test(run.text)) return sameLine(before.box, run.box)
  if (/[:：]$/.test(before.text) || COUNT.test(run.text) || Math.abs(before.fontSize - run.fontSize) > 1.5) return false
  const gap = gapX(before.box, run.box)
  if (sameLine(before.box, run.box))
    return (
      gap < 0.6 * run.fontSize &&
      (before.inline || run.inline || gap < 1 || before.context.parent === run.context.parent)
    )
  // A label that is broken over two lines goes on in the same element, and not with a remark.
  const sameElement = before.context.parent === run.context.parent
  const short = before.text.length < 16 && run.text.length < 16 && !/^[(（]/.test(run.text)
  return afterBreak && sameElement && short && gap < 0 && gapY(before.box, run.box) < 0.6 * run.fontSize
}

export function extend(before: Run, run: Run): void {
  const touching = sameLine(before.box, run.box) && gapX(before.box, run.box) < 1 && !before.spaced
  before.text = tidy(`${before.text}${touching ? '' : ' '}${run.text}`)
  before.box = union(before.box, run.box)
  before.end = run.end
  before.spaced = run.spaced
}

/** Where a run is in the live page. */
export function rangeOf({ start, end, context, tag }: Run): Range {
  const range = rangeIn(context.scope.document)
  if (tag === 'image') range.selectNode(start[0])
  else {
    // The page may have shortened the text since it was read.
    range.setStart(start[0], Math.min(start[1], (start[0] as Text).length))
    range.setEnd(end[0], Math.min(end[1], (end[0] as Text).length))
  }
  return range
}
