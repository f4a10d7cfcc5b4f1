import { Phrase } from '../../../language/cues/phrase.ts'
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

const SORTS =
  ':is(b,strong,span,em)+a[href*="sort="]:last-child,a[href*="sort="]:first-child:has(+:is(b,strong,span,em):last-child)'

const CALLED_FILTER = ':is([class*=filter],[class*=sort],[class*=facet],[class*=condition],[class*=choose])'
const IN_A_FILTER = `${CALLED_FILTER},${CALLED_FILTER}>*,${CALLED_FILTER}>*>*`

export const ends = <Thing>(things: Thing[], most = MOST_AT_EACH_END): Thing[] =>
  things.length > 2 * most ? things.slice(0, most).concat(things.slice(-most)) : things

const points = (element: Element | null): boolean => element !== null && getComputedStyle(element).cursor === 'pointer'

const SHORT = /^\s*\S.{0,15}\s*$/

/** Plain items that only a script listens to show by their words: they open with "All", or with a key to sort by. */
function opensChoices(element: Element, second: Element, forks: Map<Element, number>): boolean {
  const lead = firstElementOf(element) as Element
  if (element.childElementCount < 3 || forks.has(lead) || lead.childElementCount + second.childElementCount > 2)
    return false
  const texts = [textOf(lead), textOf(second)]
  if (!texts.every((text) => SHORT.test(text))) return false
  const [one, other] = texts.map((text) => new Phrase(text.trim())) as [Phrase, Phrase]
  return one.is('any') || other.is('any') || one.is('sortKey') || (one.is('sortField') && other.is('sortKey'))
}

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
  // Of two orders, only the one that is not in force may be a link.
  for (const link of ends(all(root, SORTS)))
    if (forks.get(parentOf(link) as Element) === 1) holders.push({ element: parentOf(link) as Element })
  const asked = new Set<Element>()
  for (const second of ends(all(root, SECOND_OF_ITS_KIND))) {
    const element = parentOf(second)
    if (!element || asked.has(element)) continue
    asked.add(element)
    if ((forks.get(element) ?? 0) > 1) {
      // Links of another kind may follow in the same row.
      const holder =
        !forks.has(second) && opensChoices(element, second, forks) && holders.find((it) => it.element === element)
      if (holder) holder.plain = 'plain'
      continue
    }
    // One link beside the choice in force, which is none.
    if (forks.has(element) && /^(li|dd)$/.test(second.localName)) holders.push({ element })
    else if (forks.has(second) || closest(element, 'a,button,label')) continue
    else if ((points(second) || points(firstElementOf(second))) && !points(element))
      holders.push({ element, plain: 'clickable' })
    else if ((!forks.has(element) && matches(element, IN_A_FILTER)) || opensChoices(element, second, forks))
      holders.push({ element, plain: 'plain' })
  }
  return holders
}
