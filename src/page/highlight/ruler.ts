import { rectOf, tagOf, windowOf } from '../capture/dom.ts'
import { anchorOf, documentOf, drawnParentOf, isRange, offsetParentOf } from './tree.ts'

export interface Box {
  left: number
  top: number
  right: number
  bottom: number
}

const EVERYWHERE: Box = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity }

/** Measures what can be seen of a target, in the viewport of a top document. Good for one moment's layout. */
export class Ruler {
  private readonly openings = new Map<Element, Box>()

  private readonly screen: number

  constructor(private readonly top: Document) {
    this.screen = windowOf(top)?.innerHeight ?? Infinity
  }

  /** Within a screen above or below. What lies in a frame always counts as near. */
  isNearViewport(element: Element): boolean {
    const { top, bottom } = rectOf(element)
    return (bottom > -this.screen && top < 2 * this.screen) || documentOf(element) !== this.top
  }

  boxAround(targets: (Element | Range)[]): Box | undefined {
    const boxes = targets.flatMap((target) => this.visibleBox(target) ?? [])
    return boxes.length > 0 ? boxes.reduce(union) : undefined
  }

  private visibleBox(target: Element | Range): Box | undefined {
    const anchor = anchorOf(target)
    if (!anchor) return undefined
    let box = isRange(target)
      ? intersection(target.getBoundingClientRect(), this.openingInside(anchor))
      : intersection(rectOf(target), this.openingAround(target))
    for (let document = documentOf(anchor); document !== this.top; ) {
      const frame = windowOf(document)?.frameElement
      if (!frame) return undefined
      box = intersection(throughFrame(box, frame), this.openingAround(frame))
      document = documentOf(frame)
    }
    return box.right > box.left && box.bottom > box.top ? box : undefined
  }

  /** Where the scrolling and clipping boxes around an element let it show. */
  private openingAround(element: Element): Box {
    const { position } = getComputedStyle(element)
    if (position === 'fixed') return EVERYWHERE
    const container =
      position === 'absolute' && 'offsetParent' in element ? offsetParentOf(element) : drawnParentOf(element)
    return container ? this.openingInside(container) : EVERYWHERE
  }

  private openingInside(element: Element): Box {
    let opening = this.openings.get(element)
    if (!opening) {
      opening = intersection(ownOpening(element), this.openingAround(element))
      this.openings.set(element, opening)
    }
    return opening
  }
}

function ownOpening(element: Element): Box {
  const { overflowX, overflowY, display } = getComputedStyle(element)
  if (overflowX === 'visible' && overflowY === 'visible') return EVERYWHERE
  // The root's and the body's overflow belong to the viewport.
  const ofViewport = ['html', 'body'].includes(tagOf(element))
  if (ofViewport || display === 'inline' || display === 'contents') return EVERYWHERE
  const across = overflowX === 'visible' ? EVERYWHERE : rectOf(element)
  const down = overflowY === 'visible' ? EVERYWHERE : rectOf(element)
  return { left: across.left, right: across.right, top: down.top, bottom: down.bottom }
}

/** Carries a box from a frame's viewport into that of the document around it. */
function throughFrame(box: Box, frame: Element): Box {
  const outer = rectOf(frame)
  const { paddingLeft, paddingTop } = getComputedStyle(frame)
  const scale = outer.width / (frame as HTMLElement).offsetWidth
  const x = outer.left + (frame.clientLeft + Number.parseFloat(paddingLeft)) * scale
  const y = outer.top + (frame.clientTop + Number.parseFloat(paddingTop)) * scale
  const moved = {
    left: x + box.left * scale,
    top: y + box.top * scale,
    right: x + box.right * scale,
    bottom: y + box.bottom * scale,
  }
  return intersection(moved, outer)
}

const intersection = (a: Box, b: Box): Box => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
})

const union = (a: Box, b: Box): Box => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
})
