import { isBox, isChoice } from '../../extract/control-types.ts'
import { height, width } from '../../extract/geometry.ts'
import type { Box } from '../../extract/snapshot.ts'
import { nameIn } from './declared-labels.ts'
import {
  all,
  attributeOf,
  closest,
  first,
  isRendered,
  matches,
  nextElementOf,
  previousElementOf,
  rectOf,
  tagOf,
} from './dom.ts'
import { boxOf, isOnPage, isSizeable, type Sight } from './drawn.ts'
import type { Found } from './find-controls.ts'
import type { FlatTree } from './flat-tree.ts'

const TALLEST_WIDGET = 90
const OPENS_LIST = '[role=combobox],[role=listbox],[aria-haspopup],[aria-expanded]'
const MARK_SIZE = 16

export interface StandIn {
  element: Element
  box: Box
}

type Finder = (control: Found, sight: Sight, tree: FlatTree) => StandIn | undefined

function firstDrawn(candidates: (Element | null | undefined)[], control: Found, sight: Sight): StandIn | undefined {
  for (const element of candidates) {
    const box = element && sight.boxOf(element, control.scope)
    if (element && box && height(box) <= TALLEST_WIDGET) return { element, box }
  }
  return undefined
}

const holdsOnly = (element: Element, selector: string): boolean => all(element, selector).length === 1

// <input type=radio hidden><label>Manual</label>: the label, or a mark that is drawn beside it, is the radio.
const forChoice: Finder = (control, sight, tree) => {
  const { element, scope } = control
  const parent = tree.parentOf(element)
  const laidOut = isRendered(element)
  const styledParent = parent && laidOut && tagOf(parent) !== 'form' && holdsOnly(parent, 'input') ? parent : undefined
  const own = boxOf(rectOf(element), scope)
  const inPlace = laidOut && isOnPage(own)
  const standIn = firstDrawn([...control.labels, inPlace ? styledParent : undefined], control, sight)
  if (!standIn) return undefined
  if (inPlace && isSizeable(own) && width(own) < 3 * MARK_SIZE) return { ...standIn, box: own }
  const { box } = standIn
  const left = getComputedStyle(standIn.element).direction === 'rtl' ? box.right - 1 : box.left
  return { ...standIn, box: { ...box, left, right: left + 1 } }
}

// <select hidden></select><div role=combobox>Any</div>: a neighbour that opens a list or shows the chosen option.
const forSelect: Finder = (control, sight, tree) => {
  const select = control.element as HTMLSelectElement
  const chosen = select.selectedOptions[0]?.text.trim()
  const prompt = attributeOf(select, 'data-placeholder') ?? attributeOf(select, 'placeholder')
  const standsFor = (element: Element | null | undefined): element is Element => {
    if (!element || /^(select|label|form|input|option)$/.test(tagOf(element))) return false
    if (all(element, 'select').length > (tree.parentOf(select) === element ? 1 : 0)) return false
    if (matches(element, OPENS_LIST) || first(element, OPENS_LIST)) return true
    const shown = nameIn(element) || nameIn(first(element, 'button') ?? element)
    const hasFilterBox =
      select.multiple && first(element, 'input[type=text]:not([name]),input[type=search]:not([name])')
    return Boolean(hasFilterBox || (chosen && shown.includes(chosen)) || (prompt && shown.includes(prompt)))
  }
  const parent = tree.parentOf(select)
  const wrapper = parent && holdsOnly(parent, '*:not(option,optgroup)') ? parent : select
  const neighbours = [nextElementOf(wrapper), previousElementOf(wrapper), parent]
  return firstDrawn(neighbours.filter(standsFor), control, sight)
}

// A see-through box laid over drawn text, as pickers and comboboxes have it. A trap is out of the tab order.
const forBox: Finder = (control, sight, tree) => {
  const { element } = control
  if (!isRendered(element) || closest(element, '[aria-hidden=true]') || attributeOf(element, 'tabindex') === '-1')
    return undefined
  if (!matches(element, '[role=combobox],[readonly],[aria-describedby],[type=range],[type=date],[type=file]'))
    return undefined
  if (!isOnPage(boxOf(rectOf(element), control.scope))) return undefined
  const parent = tree.parentOf(element)
  const grandparent = parent && tree.parentOf(parent)
  const wrappers = [parent, grandparent].filter((wrapper) => wrapper && holdsOnly(wrapper, 'input'))
  return firstDrawn(wrappers, control, sight)
}

/** The drawn element that stands for a native control which is not drawn itself. */
export const standInFor: Finder = (control, sight, tree) => {
  if (isChoice(control.type)) return forChoice(control, sight, tree)
  if (control.type === 'select') return forSelect(control, sight, tree)
  return isBox(control.type) || control.type === 'range' ? forBox(control, sight, tree) : undefined
}
