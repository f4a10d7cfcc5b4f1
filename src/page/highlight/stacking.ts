import { matches, rectOf } from '../capture/dom.ts'
import { drawnParentOf } from './tree.ts'

/** Where in the page's order of painting an element stands, and so where its mark belongs. */
export interface Stacking {
  /** No less than the z-index that it is painted at. */
  zIndex: number
  /** It stays put while the page scrolls. */
  pinned: boolean
  /** The modal dialog or popover that lifts it above every z-index. */
  topLayer?: Element
}

// Libraries give single digits to the neighbours of a control, such as the button of an input group.
const GROUND: Stacking = { zIndex: 9, pinned: false }

/** `known` holds the answers for one moment's layout. */
export function stackingOf(element: Element | null, known: Map<Element, Stacking>): Stacking {
  if (!element) return GROUND
  let stacking = known.get(element)
  if (!stacking) {
    const around = stackingOf(drawnParentOf(element), known)
    const { zIndex, position, top } = getComputedStyle(element)
    const isStuck = position === 'sticky' && Math.abs(rectOf(element).top - Number.parseFloat(top)) < 1
    const isLifted = (position === 'fixed' || position === 'absolute') && matches(element, ':modal, :popover-open')
    stacking = {
      zIndex: Math.max(around.zIndex, Number(zIndex) || 0),
      pinned: around.pinned || position === 'fixed' || isStuck,
      topLayer: isLifted ? element : around.topLayer,
    }
    known.set(element, stacking)
  }
  return stacking
}
