import type { SnapshotList } from '../../../extract/filters/lists.ts'
import { height, sameLine, union, width } from '../../../extract/geometry.ts'
import type { Box } from '../../../extract/snapshot.ts'
import {
  addressOf,
  baseOf,
  closest,
  ELEMENT,
  firstElementOf,
  isRendered,
  nextElementOf,
  nodeTypeOf,
  parentOf,
  rectOf,
  tagOf,
} from '../dom.ts'
import { boxOf, isOnPage, isSizeable, SEEN } from '../drawn.ts'
import type { Scope } from '../scopes.ts'
import type { Stage } from '../widgets/stage.ts'
import { addressFacts, linkOf } from './addresses.ts'
import { type Caption, captionsOf } from './captions.ts'
import { hintReader } from './hints.ts'
import { findHolders } from './holders.ts'
import type { Item } from './items.ts'
import { aroundBoth, type ItemRun, runsIn } from './runs.ts'

/** A list with the live elements behind it. */
export interface FoundList extends SnapshotList {
  element: Element
  /** What a person sees of it: itself, or the section that it is folded into. */
  drawn: Element
  scope: Scope
  items: Item[]
  captions: Caption[]
}

const NO_FILTERS = 'footer,[role=contentinfo],[role=menu],[role=menubar],[role=listbox],[role=radiogroup],a,button'
const MOST_LISTS = 150
const DEEPEST_FOLD = 5
const RESULTS = { count: 3, width: 400, height: 200 }

/** The drawn section around a list that is folded. A list that would open over the page is a menu. */
function foldedInto(element: Element, { sight }: Stage): Element | undefined {
  for (let at: Element | null = element, climbs = 0; at && climbs <= DEEPEST_FOLD; at = parentOf(at), climbs++) {
    if (isRendered(at, SEEN) && !sight.isClipped(at) && (at === element || rectOf(at).height > 0)) return at
    if (/absolute|fixed/.test(getComputedStyle(at).position)) break
  }
  return undefined
}

/** Whether a widget has the element already, as its own or as a part. */
function isTaken(element: Element, widgets: Set<Element | undefined>): boolean {
  for (let at: Element | null = element, climbs = 0; at && climbs < 6; at = parentOf(at), climbs++)
    if (widgets.has(at)) return true
  return false
}

/** The box of many like blocks, which may be the page's results. */
function recordsBox(element: Element, count: number, scope: Scope): Box | undefined {
  const second = count >= RESULTS.count && nextElementOf(firstElementOf(element) as Element)
  const third = second && nextElementOf(second)
  if (!third || tagOf(second) !== tagOf(third) || second.classList[0] !== third.classList[0]) return undefined
  const box = boxOf(rectOf(element), scope)
  return width(box) >= RESULTS.width && height(box) >= RESULTS.height ? box : undefined
}

function boxesOf(items: Item[], scope: Scope): Box[] {
  const elements = items.flatMap(
    ({ node, target }) => target ?? (nodeTypeOf(node) === ELEMENT ? (node as Element) : []),
  )
  const last = elements.findLast((element) => isRendered(element))
  return elements
    .slice(0, 2)
    .concat(last ?? [])
    .map((element) => boxOf(rectOf(element), scope))
    .filter((box) => width(box) > 0 && isOnPage(box, elements[0] as Element))
}

/** Proposes the lists that may be filters, and the blocks that may be results. */
export function findLists(scopes: Scope[], stage: Stage): { lists: FoundList[]; records: Box[] } {
  const widgets = new Set(
    stage.controls.flatMap(({ type, element, drawn }) => (/^(button|submit)$/.test(type) ? [] : [element, drawn])),
  )
  const hintsOf = hintReader()
  const lists: FoundList[] = []
  const records: Box[] = []
  for (const scope of scopes) {
    const forks = new Map<Element, number>()
    const runs: (ItemRun & { drawn: Element; folded: boolean })[] = []
    for (const holder of findHolders(scope.root, forks)) {
      const { element } = holder
      const drawn = !closest(element, NO_FILTERS) && foldedInto(element, stage)
      if (!drawn || isTaken(element, widgets)) continue
      const folded = drawn !== element
      const found = runsIn(holder, !folded).filter(
        ({ items }) => !items.some(({ node, target }) => widgets.has(target ?? (node as Element))),
      )
      const box = !found.length && !folded && recordsBox(element, forks.get(element) ?? 0, scope)
      if (box) records.push(box)
      for (const run of found) {
        const before = runs.at(-1)
        const both = before && aroundBoth(before, run)
        if (both)
          Object.assign(before, {
            element: both,
            drawn: before.folded ? before.drawn : both,
            items: before.items.concat(run.items),
          })
        else runs.push({ ...run, drawn, folded })
      }
    }
    const base = baseOf(scope.document)
    const page = runs.length ? linkOf(addressOf(scope.document), base) : undefined
    for (const { element, drawn, folded, items, incomplete } of runs.slice(0, MOST_LISTS - lists.length)) {
      const boxes = folded ? [boxOf(rectOf(drawn), scope)] : boxesOf(items, scope)
      const [first, second] = boxes
      const box = first && boxes.reduce(union)
      if (!box || !isSizeable(box)) continue
      const { node, target } = items.at(-1) as Item
      lists.push({
        element,
        drawn,
        scope,
        items,
        captions: captionsOf(element, items, box, scope, forks),
        box,
        fontSize: Number.parseFloat(getComputedStyle(target ?? element).fontSize),
        row: !!second && sameLine(first, second),
        folded,
        incomplete,
        shape: `${node.nodeName} ${tagOf(element)} ${parentOf(element)?.nodeName}`,
        hints: hintsOf(element),
        addresses: addressFacts(items, base, page),
      })
    }
  }
  return { lists, records }
}

/** A list as plain data. */
export const plainList = ({ element, drawn, scope, items, captions, ...list }: FoundList): SnapshotList => ({
  ...list,
  items: items.map(({ node, target, href, ...item }) => item),
  captions: captions.map(({ node, ...caption }) => caption),
})
