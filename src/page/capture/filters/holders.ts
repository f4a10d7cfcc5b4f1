import { all, closest, firstElementOf, parentOf, type Root } from '../dom.ts'
import { CLICKABLE } from './items.ts'

/** An element whose children may be a list's items. */
export interface Holder {
  element: Element
  /** Whether its children are plain elements that only their cursor shows to be clickable. */
  plain: boolean
}

// Filters stand before the results or just after them, so of a huge page the middle is passed over.
const MOST_AT_EACH_END = 2000
const SECOND_OF_ITS_KIND = ':is(li,dd,span,div,label,p,em):nth-of-type(2)'

const ends = <Thing>(things: Thing[]): Thing[] =>
  things.length > 2 * MOST_AT_EACH_END
    ? things.slice(0, MOST_AT_EACH_END).concat(things.slice(-MOST_AT_EACH_END))
    : things

const points = (element: Element | null): boolean => element !== null && getComputedStyle(element).cursor === 'pointer'

/** The elements with several children to click. `forks` counts, for every element, its children that hold a link or button. */
export function findHolders(root: Root, forks: Map<Element, number>): Holder[] {
  const holders: Holder[] = []
  for (const target of ends(all(root, CLICKABLE))) {
    if (forks.has(target)) continue
    forks.set(target, 0)
    for (let element = parentOf(target); element; element = parentOf(element)) {
      const count = forks.get(element)
      forks.set(element, (count ?? 0) + 1)
      if (count === 1) holders.push({ element, plain: false })
      if (count !== undefined) break
    }
  }
  const asked = new Set<Element>()
  for (const second of ends(all(root, SECOND_OF_ITS_KIND))) {
    const element = parentOf(second)
    if (!element || asked.has(element) || (forks.get(element) ?? 0) > 1) continue
    asked.add(element)
    // One link beside the choice in force, which is none.
    if (forks.has(element) && /^(li|dd)$/.test(second.localName)) holders.push({ element, plain: false })
    else if (forks.has(second) || closest(element, 'a,button')) continue
    else if ((points(second) || points(firstElementOf(second))) && !points(element))
      holders.push({ element, plain: true })
  }
  return holders
}
