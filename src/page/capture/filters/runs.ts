import { Phrase } from '../../../language/cues/phrase.ts'
import { isCount } from '../../../language/values/result-count.ts'
import {
  attributeOf,
  ELEMENT,
  firstChildOf,
  firstElementOf,
  isRendered,
  matches,
  nextElementOf,
  nextSiblingOf,
  nodeTypeOf,
  parentOf,
  previousElementOf,
  TEXT,
  tagOf,
  textOf,
} from '../dom.ts'
import type { Holder } from './holders.ts'
import { type LiveListItem, readItem } from './items.ts'

/** Items that follow one another, in the element that holds them all. */
export interface ItemRun {
  element: Element
  items: LiveListItem[]
  incomplete: boolean
}

const MOST_ITEMS = 400
const MOST_MISFITS = 6
export const HEADING = 'h1,h2,h3,h4,h5,h6,dt,th,legend,summary,[role=heading]'

/** A text that is no link may be the choice in force. These name what follows instead. */
const introduces = ({ text, kind, node }: LiveListItem): boolean =>
  (nodeTypeOf(node) === ELEMENT && matches(node as Element, HEADING)) ||
  /[:：]$/.test(text) ||
  (kind === 'text' && nodeTypeOf(node) === TEXT && text.length > 30)

/** The runs among an element's children. A caption, a field or a larger block ends one. */
export function runsIn({ element, plain }: Holder, drawn: boolean, forks: Map<Element, number>): ItemRun[] {
  const runs: ItemRun[] = []
  let items: LiveListItem[] = []
  const end = (incomplete = false): void => {
    // A text after the last link is a remark, unless it is built like the items.
    const [before, last] = items.slice(-2)
    if (last?.kind === 'text' && !last.marked && last.node.nodeName !== before?.node.nodeName) items.pop()
    const clickable = items.filter(({ kind }) => kind !== 'text').length
    if ((items.length > 1 || (items[0]?.counted && element.childElementCount === 1)) && 2 * clickable >= items.length)
      runs.push({ element, items, incomplete })
    items = []
  }
  for (let node = firstChildOf(element), misfits = 0; node && misfits < MOST_MISFITS; node = nextSiblingOf(node)) {
    const type = nodeTypeOf(node)
    if (type === TEXT ? !(node as Text).data.trim() : type !== ELEMENT) continue
    const last = items.at(-1)
    const shown = drawn && (type === TEXT || isRendered(node as Element))
    // The items that "More" would show are built like the others.
    if (drawn && !shown && node.nodeName !== last?.node.nodeName) continue
    const item = (forks.get(node as Element) ?? 0) > 2 ? undefined : readItem(node, shown, plain)
    if (!item) misfits++
    if (!item || introduces(item)) end()
    else if (
      last &&
      isCount(item.text) &&
      (item.kind === 'text' ? node.nodeName !== last.node.nodeName : item.kind === 'plain' && !isCount(last.text))
    )
      last.counted = true
    else if (item.text) {
      if (last?.kind === 'plain' && item.target && items.length > 2) end()
      if (item.kind === 'text' && last?.kind === 'text') items.length === 1 ? items.pop() : end()
      if (items.push(item) === MOST_ITEMS) {
        end(true)
        break
      }
    }
  }
  end()
  return runs
}

const alike = (a: Element, b: Element): boolean =>
  tagOf(a) === tagOf(b) && attributeOf(a, 'class') === attributeOf(b, 'class')

export const isBuiltLike = ({ kind, node }: LiveListItem, other: LiveListItem | undefined): boolean =>
  kind === other?.kind &&
  node.nodeName === other.node.nodeName &&
  (node as Element).className === (other.node as Element).className

const lastParameterOf = ({ href }: LiveListItem): string | undefined =>
  href?.split(/[?&]/).slice(1).at(-1)?.split('=')[0]

/** The element around two runs that are columns or lines of one list: <ul>…</ul><ul>…</ul>, each perhaps in a wrapper. */
export function aroundBoth(before: ItemRun, { element, items }: ItemRun): Element | undefined {
  let [a, b] = [parentOf((before.items.at(-1) as LiveListItem).node) as Element, element]
  const [lead] = items as [LiveListItem]
  if (a === b || lead.kind === 'text' || firstElementOf(b) !== lead.node || !alike(a, b)) return undefined
  // A first item that is built unlike the second may be a caption.
  if (followsText(lead.node) || !(lead.marked || items[1]?.marked || isBuiltLike(lead, items[1]))) return undefined
  if (lastParameterOf(lead) !== lastParameterOf(before.items.at(-1) as LiveListItem)) return undefined
  if (new Phrase(lead.text).startsWith('any')) return undefined
  if (parentOf(a) !== parentOf(b)) {
    const [outerA, outerB] = [parentOf(a), parentOf(b)]
    if (outerA?.childElementCount !== 1 || outerB?.childElementCount !== 1) return undefined
    ;[a, b] = [outerA, outerB]
  }
  return nextElementOf(a) === b && !followsText(b) ? (parentOf(a) ?? undefined) : undefined
}

const followsText = ({ previousSibling }: Node): boolean =>
  previousSibling?.nodeType === TEXT && (previousSibling as Text).data.trim() !== ''

/** A list with the "All" that stands just before it, in the element around both. */
export function withAll(run: ItemRun): ItemRun {
  const { element, items } = run
  const wrapper = previousElementOf(element) ? element : parentOf(element)
  const before = wrapper && firstElementOf(element) === items[0]?.node && previousElementOf(wrapper)
  const all = before && before.childElementCount < 2 && textOf(before).trim().length < 12 && readItem(before, true)
  if (!all || !new Phrase(all.text).is('any')) return run
  return { ...run, element: parentOf(wrapper) as Element, items: [all, ...items] }
}
