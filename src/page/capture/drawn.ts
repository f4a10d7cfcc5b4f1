import { height, type Rect, width } from '../../extract/geometry.ts'
import { innerHeightOf, innerWidthOf, isRendered, parentOf, rectOf, scrollTopOf, tagOf } from './dom.ts'
import type { FlatTree } from './flat-tree.ts'
import type { Scope } from './scopes.ts'

export const SEEN = { visibilityProperty: true, opacityProperty: true }
const SMALLEST = 4
// A right-to-left page may run some way past the left edge; traps are moved much further.
const FAR_LEFT = -500

export const pageRectOf = ({ left, top, right, bottom }: DOMRect, { x, y }: Scope): Rect => ({
  left: (left + x + 0.5) | 0,
  top: (top + y + 0.5) | 0,
  right: (right + x + 0.5) | 0,
  bottom: (bottom + y + 0.5) | 0,
})

export const isSizeable = (rect: Rect): boolean => width(rect) >= SMALLEST && height(rect) >= SMALLEST

/** Boxes allow for the document's scrolling, but not for that of the panes within it. */
function scrolledBy(element: Element): number {
  let distance = 0
  for (let at: Element | null = element; at && tagOf(at) !== 'html'; at = parentOf(at)) distance += scrollTopOf(at)
  return distance
}

export const isOnPage = (rect: Rect, element: Element): boolean =>
  rect.right > 0 && rect.left > FAR_LEFT && (rect.bottom > FAR_LEFT || rect.bottom + scrolledBy(element) > FAR_LEFT)

/** What of an element's content is hidden: nothing, what is laid out in its flow, or what is positioned too. */
type Clipping = 'none' | 'flow' | 'all'

/** Tells whether a person can see an element. */
export class Sight {
  private readonly clipped = new Map<Element, Clipping>()
  private readonly tree: FlatTree

  constructor(tree: FlatTree) {
    this.tree = tree
  }

  /** Its box, if it is drawn. */
  rectOf(element: Element, scope: Scope): Rect | undefined {
    if (!isRendered(element, SEEN)) return undefined
    const rect = pageRectOf(rectOf(element), scope)
    return isSizeable(rect) && isOnPage(rect, element) && !this.isClipped(this.tree.parentOf(element))
      ? rect
      : undefined
  }

  /** Whether it or an ancestor has shrunk to nothing and hides what overflows, as a closed accordion does. */
  isClipped(element: Element | undefined): boolean {
    const unknown: Element[] = []
    let clipped: Clipping = 'none'
    for (let at = element; at; at = this.tree.parentOf(at)) {
      const known = this.clipped.get(at)
      if (known !== undefined) {
        clipped = known
        break
      }
      unknown.push(at)
    }
    for (let at = unknown.length - 1; at >= 0; at--) {
      const ancestor = unknown[at] as Element
      clipped = clippingIn(ancestor, clipped)
      this.clipped.set(ancestor, clipped)
    }
    return clipped !== 'none'
  }
}

// The root's and the body's overflow belong to the viewport, and a table grows to hold its cells.
const NEVER_CLIPS = new Set(['html', 'body', 'table', 'tbody', 'tr', 'td', 'font', 'b', 'center'])

/** A folded section keeps its width, while a text for screen readers shrinks both ways. */
export const isCollapsed = (element: Element): boolean => innerWidthOf(element) > 2 && hidesAll(element)

function hidesAll(element: Element): boolean {
  if (NEVER_CLIPS.has(tagOf(element)) || (innerHeightOf(element) > 2 && innerWidthOf(element) > 2)) return false
  const style = getComputedStyle(element)
  const { display } = style
  if (display === 'inline' || display === 'contents') return false
  return style.overflowY !== 'visible' || style.clip !== 'auto' || style.clipPath !== 'none'
}

/** A positioned element escapes the overflow of the ancestors that lie inside its containing block. */
function clippingIn(element: Element, outer: Clipping): Clipping {
  const hides = outer !== 'all' && hidesAll(element)
  if (outer === 'all' || (outer === 'none' && !hides)) return outer
  const { position, transform, clipPath } = getComputedStyle(element)
  if (!hides && (position === 'absolute' || position === 'fixed')) return 'none'
  return position === 'static' && transform === 'none' && clipPath === 'none' ? 'flow' : 'all'
}
