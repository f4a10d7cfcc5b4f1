import { innerHeightOf, isRendered, matches, rectOf, tagOf, windowOf } from '../capture/dom.ts'
import { EVERYWHERE, hasArea, intersection, union, type ViewportRect } from './rect.ts'
import { anchorOf, documentOf, drawnParentOf, isRange, type MarkTarget, offsetParentOf, withFrames } from './tree.ts'

/** Where the boxes around an element let it show. */
interface Opening {
  clipped: ViewportRect
  /** By those alone that scroll. A wrapper that merely fits a control tightly must not cut its mark. */
  scrolled: ViewportRect
}

const OPEN: Opening = { clipped: EVERYWHERE, scrolled: EVERYWHERE }

/** Measures what can be seen of a target, in the viewport of a top document. Good for one moment's layout. */
export class Ruler {
  readonly viewport: ViewportRect
  private readonly openings = new Map<Element, Opening>()

  constructor(readonly top: Document) {
    const { innerWidth = 0, innerHeight = 0 } = windowOf(top) ?? {}
    this.viewport = { left: 0, top: 0, right: innerWidth, bottom: innerHeight }
  }

  /** Within a screen above or below. What has no box counts as near, since its label may be drawn. */
  isNearViewport(element: Element): boolean {
    const { top, bottom } = this.toTop(rectOf(element), element)
    return bottom > -this.viewport.bottom && top < 2 * this.viewport.bottom
  }

  rectAround(targets: MarkTarget[]): ViewportRect | undefined {
    const rects = targets.flatMap((target) => this.visibleRect(target) ?? [])
    return rects.length > 0 ? rects.reduce(union) : undefined
  }

  /** The part of the viewport that the scrolling boxes and frames around an element take. */
  paneOf(element: Element): ViewportRect {
    return this.throughFrames(this.openingAround(element).scrolled, element, 'scrolled')
  }

  /** Carries a box from the viewport of an element's document into the top one. */
  toTop(rect: ViewportRect, element: Element): ViewportRect {
    return withFrames(element, this.top).slice(1).reduce(outOfFrame, rect)
  }

  private visibleRect(target: MarkTarget): ViewportRect | undefined {
    const anchor = anchorOf(target)
    if (!anchor || !(isRange(target) ? showsText(anchor) : isShown(anchor))) return undefined
    const own = isRange(target)
      ? intersection(target.getBoundingClientRect(), this.openingInside(anchor).clipped)
      : intersection(rectOf(target), this.openingAround(target).clipped)
    const rect = this.throughFrames(own, anchor, 'clipped')
    return hasArea(rect) ? rect : undefined
  }

  private throughFrames(rect: ViewportRect, element: Element, by: keyof Opening): ViewportRect {
    const [, ...frames] = withFrames(element, this.top)
    if (documentOf(frames.at(-1) ?? element) !== this.top || !frames.every(isShown)) return NOWHERE
    return frames.reduce(
      (inner, frame) => [outOfFrame(inner, frame), rectOf(frame), this.openingAround(frame)[by]].reduce(intersection),
      rect,
    )
  }

  private openingAround(element: Element): Opening {
    const { position } = getComputedStyle(element)
    if (position === 'fixed') return OPEN
    const container =
      position === 'absolute' && 'offsetParent' in element ? offsetParentOf(element) : drawnParentOf(element)
    return container ? this.openingInside(container) : OPEN
  }

  private openingInside(element: Element): Opening {
    let opening = this.openings.get(element)
    if (!opening) {
      const own = ownOpening(element)
      const around = this.openingAround(element)
      opening = {
        clipped: intersection(own.clipped, around.clipped),
        scrolled: intersection(own.scrolled, around.scrolled),
      }
      this.openings.set(element, opening)
    }
    return opening
  }
}

const NOWHERE: ViewportRect = { left: 0, top: 0, right: 0, bottom: 0 }

/** The element itself or the nearest around it that has a box, which one of `display: contents` has not. */
function boxed(element: Element | null): Element | null {
  return element && getComputedStyle(element).display === 'contents' ? boxed(drawnParentOf(element)) : element
}

/** Its own opacity does not count: a clear control often lies over the face that is drawn for it. */
function isShown(element: Element): boolean {
  if (isRendered(element, { checkVisibilityCSS: true, checkOpacity: true })) return true
  const parent = isRendered(element, { checkVisibilityCSS: true }) && boxed(drawnParentOf(element))
  return !!parent && isRendered(parent, { checkOpacity: true })
}

/** Folded text still has a box, and its element is drawn if that is the one that folds. */
function showsText(element: Element): boolean {
  const holder = boxed(element)
  if (!holder || !isRendered(holder, { checkVisibilityCSS: true, checkOpacity: true })) return false
  return !matches(holder, 'details:not([open])') && getComputedStyle(holder).contentVisibility !== 'hidden'
}

function ownOpening(element: Element): Opening {
  const { overflowX, overflowY, display } = getComputedStyle(element)
  if (overflowX === 'visible' && overflowY === 'visible') return OPEN
  if (display === 'inline' || display === 'contents' || scrollsViewport(element)) return OPEN
  const across = overflowX === 'visible' ? EVERYWHERE : rectOf(element)
  const down = overflowY === 'visible' ? EVERYWHERE : rectOf(element)
  const clipped = { left: across.left, right: across.right, top: down.top, bottom: down.bottom }
  const scrolls =
    ['auto', 'scroll'].includes(overflowY) &&
    Reflect.get(Element.prototype, 'scrollHeight', element) > innerHeightOf(element)
  return { clipped, scrolled: scrolls ? { ...EVERYWHERE, top: down.top, bottom: down.bottom } : EVERYWHERE }
}

/** The root's overflow belongs to the viewport, and so does the body's unless the root has one. */
function scrollsViewport(element: Element): boolean {
  const parent = tagOf(element) === 'body' && drawnParentOf(element)
  return parent ? getComputedStyle(parent).overflow === 'visible' : tagOf(element) === 'html'
}

/** Carries a box from a frame's viewport into that of the document around it. */
function outOfFrame(rect: ViewportRect, frame: Element): ViewportRect {
  const outer = rectOf(frame)
  const { paddingLeft, paddingTop } = getComputedStyle(frame)
  const scale = outer.width / (frame as HTMLElement).offsetWidth
  const x = outer.left + (frame.clientLeft + Number.parseFloat(paddingLeft)) * scale
  const y = outer.top + (frame.clientTop + Number.parseFloat(paddingTop)) * scale
  return {
    left: x + rect.left * scale,
    top: y + rect.top * scale,
    right: x + rect.right * scale,
    bottom: y + rect.bottom * scale,
  }
}
