import { all, closest, firstElementOf, matches, parentOf, type Root, textOf } from '../dom.ts'
import { CLICKABLE } from './items.ts'

/** An element whose children may be a list's items. */
export interface Holder {
  element: Element
  /** What its children are, if they are neither links nor buttons. */
  plain?: 'clickable' | 'plain'
}

// Filters stand before the results or just after them, so of a huge page the middle is passed over.
const MOST_AT_EACH_END = 2000
const SECOND_OF_ITS_KIND = ':is(li,dd,span,div,label,p,em):nth-of-type(2)'

const CALLED_FILTER = ':is([class*=filter],[class*=sort],[class*=facet],[class*=condition],[class*=choose])'
const IN_A_FILTER = `${CALLED_FILTER},${CALLED_FILTER}>*,${CALLED_FILTER}>*>*`

export const ends = <Thing>(things: Thing[], most = MOST_AT_EACH_END): Thing[] =>
  things.length > 2 * most ? things.slice(0, most).concat(things.slice(-most)) : things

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
      if (count === 1) holders.push({ element })
      if (count !== undefined) break
    }
  }
  // A facet with one value left shows only by its count.
  for (const only of ends(all(root, 'li:only-child')))
    if (forks.has(only) && /\d\)?\s*$/.test(textOf(only).slice(-40)))
      holders.push({ element: parentOf(only) as Element })
  const asked = new Set<Element>()
  for (const second of ends(all(root, SECOND_OF_ITS_KIND))) {
    const element = parentOf(second)
    if (!element || asked.has(element) || (forks.get(element) ?? 0) > 1) continue
    asked.add(element)
    // One link beside the choice in force, which is none.
    if (forks.has(element) && /^(li|dd)$/.test(second.localName)) holders.push({ element })
    else if (forks.has(second) || closest(element, 'a,button,label')) continue
    else if ((points(second) || points(firstElementOf(second))) && !points(element))
      holders.push({ element, plain: 'clickable' })
    else if (!forks.has(element) && matches(element, IN_A_FILTER)) holders.push({ element, plain: 'plain' })
  }
  return holders
}
