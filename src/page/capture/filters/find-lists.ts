import type { SnapshotList } from '../../../extract/filters/lists.ts'
import { height, type Rect, sameLine, union, width } from '../../../extract/geometry.ts'
import {
  addressOf,
  all,
  attributeOf,
  baseOf,
  closest,
  contains,
  ELEMENT,
  first,
  firstElementOf,
  isRendered,
  nextElementOf,
  nodeTypeOf,
  parentOf,
  previousElementOf,
  rectOf,
  rootElementOf,
  scrollWidthOf,
  tagOf,
  textOf,
} from '../dom.ts'
import { isOnPage, isSizeable, pageRectOf, SEEN } from '../drawn.ts'
import type { Found } from '../find-controls.ts'
import type { Scope } from '../scopes.ts'
import type { WidgetContext } from '../widgets/context.ts'
import { popupsOf } from '../widgets/parts.ts'
import { addressFacts, linkOf } from './addresses.ts'
import { captionsOf, type LiveCaption } from './captions.ts'
import type { HintReader } from './hints.ts'
import { ends, findHolders } from './holders.ts'
import { type LiveListItem, settleCounts } from './items.ts'
import { aroundBoth, type ItemRun, runsIn, withAll } from './runs.ts'

/** A list with the live elements behind it. */
export interface FoundList extends SnapshotList {
  element: Element
  /** What a person sees of it: itself, or the heading that it is folded under. */
  drawn: Element
  scope: Scope
  items: LiveListItem[]
  captions: LiveCaption[]
}

const NO_FILTERS =
  'footer,.footer,#footer,.breadcrumb,.breadcrumbs,.pagination,[role=contentinfo],[role=menu],[role=menubar],[role=listbox],[role=radiogroup],a,button'
/** The rows of a data table need hold no link. */
const TABLE_OF_RECORDS = ':is(thead,colgroup)+tbody>tr:nth-child(3)'
const MOST_TABLES = 4
const MOST_LISTS = 150
const DEEPEST_FOLD = 5
const TALLEST_HEADING = 90
const RESULTS = { count: 3, width: 400, height: 200 }

/** A list itself if it is drawn, or the heading that it is folded under. A list that would open over the page is a menu. */
function drawnOf(element: Element, { sight }: WidgetContext): Element | undefined {
  const isDrawn = (at: Element): boolean => isRendered(at, SEEN) && !sight.isClipped(at)
  if (isDrawn(element)) return element
  for (let at = element, climbs = 0; climbs < DEEPEST_FOLD; climbs++) {
    const parent = parentOf(at)
    if (!parent || /absolute|fixed/.test(getComputedStyle(at).position)) break
    const before = previousElementOf(at)
    if (isDrawn(parent) && rectOf(parent).height > 0)
      return before && isDrawn(before) && rectOf(before).height < TALLEST_HEADING ? before : undefined
    // Its own caption is folded away with it.
    if (before && textOf(before).trim()) break
    at = parent
  }
  return undefined
}

/** Whether a widget has the element already, as its own or as a part. */
function isTaken(element: Element, widgets: Set<Element | undefined>): boolean {
  for (let at: Element | null = element, climbs = 0; at && climbs < 6; at = parentOf(at), climbs++)
    if (widgets.has(at)) return true
  return false
}

/** A virtual list draws its options beside the listbox that it gives to screen readers. */
function openLayersOf(opener: Found): Element[] {
  if (attributeOf(opener.element, 'aria-expanded') !== 'true') return []
  const lists = popupsOf(opener.element, opener).filter((popup) => attributeOf(popup, 'role') === 'listbox')
  return lists.flatMap((list) => parentOf(list) ?? []).filter((layer) => !contains(layer, opener.element))
}

/** The box of many like blocks, which may be the page's results. */
function recordsRect(element: Element, count: number, scope: Scope): Rect | undefined {
  const second = count >= RESULTS.count && nextElementOf(firstElementOf(element) as Element)
  const third = second && nextElementOf(second)
  if (!third || tagOf(second) !== tagOf(third) || second.classList[0] !== third.classList[0]) return undefined
  // Floats leave their parent without a height.
  const own = rectOf(element)
  const parts =
    own.height < RESULTS.height
      ? [second, third, first(element, ':scope>:nth-last-child(2)') as Element].map(rectOf)
      : []
  const rect = [own, ...parts.filter(({ width }) => width > 0)].map((part) => pageRectOf(part, scope)).reduce(union)
  return width(rect) >= RESULTS.width && height(rect) >= RESULTS.height ? rect : undefined
}

function rectsOf(items: LiveListItem[], scope: Scope): Rect[] {
  const elements = items.flatMap(
    ({ node, target }) => target ?? (nodeTypeOf(node) === ELEMENT ? (node as Element) : []),
  )
  const last = elements.findLast((element) => isRendered(element))
  return (
    elements
      .slice(0, 2)
      .concat(last ?? [])
      // A link around a float has no size of its own.
      .map((element) => (rectOf(element).width > 0 ? element : (firstElementOf(element) ?? element)))
      .map((element) => pageRectOf(rectOf(element), scope))
      .filter((rect) => width(rect) > 0 && isOnPage(rect, elements[0] as Element))
  )
}

/** Proposes the lists that may be filters, and the blocks that may be results. */
export function findLists(
  scopes: Scope[],
  context: WidgetContext,
  hintsOf: HintReader,
): { lists: FoundList[]; records: Rect[] } {
  const widgets = new Set(
    context.controls.flatMap(({ type, element, drawn }) => (/^(button|submit)$/.test(type) ? [] : [element, drawn])),
  )
  for (const layer of context.controls.flatMap(openLayersOf)) widgets.add(layer)
  const lists: FoundList[] = []
  const records: Rect[] = []
  for (const scope of scopes) {
    const forks = new Map<Element, number>()
    const runs: (ItemRun & { drawn: Element; folded: boolean })[] = []
    for (const holder of findHolders(scope.root, forks)) {
      const { element } = holder
      const drawn = !closest(element, NO_FILTERS) && drawnOf(element, context)
      if (!drawn || isTaken(element, widgets) || widgets.has(drawn)) continue
      const folded = drawn !== element
      const found = runsIn(holder, !folded, forks).filter(
        ({ items }) => !items.some(({ node, target }) => widgets.has(target ?? (node as Element))),
      )
      const rect = !found.length && !folded && recordsRect(element, forks.get(element) ?? 0, scope)
      if (rect) records.push(rect)
      for (const run of found) {
        const before = runs.at(-1)
        // What "More" would show may be a second list, folded under the first.
        const both = before && (folded && drawn === before.element ? parentOf(drawn) : aroundBoth(before, run))
        if (both)
          Object.assign(before, {
            element: both,
            drawn: before.folded ? before.drawn : both,
            items: before.items.concat(run.items),
          })
        else runs.push({ ...(folded ? run : withAll(run)), drawn, folded })
      }
    }
    for (const row of all(scope.root, TABLE_OF_RECORDS).slice(0, MOST_TABLES)) {
      const rect = recordsRect(parentOf(row) as Element, RESULTS.count, scope)
      if (rect) records.push(rect)
    }
    const base = baseOf(scope.document)
    const page = runs.length ? linkOf(addressOf(scope.document), base) : undefined
    const edge = runs.length ? scope.x + scrollWidthOf(rootElementOf(scope.document) as Element) : 0
    for (const { element, drawn, folded, items, incomplete } of ends(runs, MOST_LISTS / 2)) {
      if (lists.length === MOST_LISTS) break
      const addresses = addressFacts(items, base, page)
      // Links to several sites are common, and seldom worth measuring.
      if (
        addresses.differ === 'host' &&
        !items.some(({ counted }) => counted) &&
        !hintsOf(element).some((hint) => hint.endsWith('filter'))
      )
        continue
      const rects = folded ? [pageRectOf(rectOf(drawn), scope)] : rectsOf(items, scope)
      const [first, second] = rects
      const rect = first && rects.reduce(union)
      // A closed drawer waits past the page's right edge.
      if (!rect || !isSizeable(rect) || rect.left >= edge) continue
      const { target } = items.at(-1) as LiveListItem
      settleCounts(items)
      lists.push({
        element,
        drawn,
        scope,
        items,
        captions: captionsOf(element, items, rect, scope, forks),
        rect,
        fontSize: Number.parseFloat(getComputedStyle(target ?? element).fontSize),
        row: !!second && sameLine(first, second),
        folded,
        incomplete,
        itemHeight: height(first),
        hints: hintsOf(element),
        addresses,
      })
    }
  }
  return { lists, records }
}

/** A list as plain data. */
export const plainList = ({ element, drawn, scope, items, captions, ...list }: FoundList): SnapshotList => ({
  ...list,
  items: items.map(({ node, target, href, fuller, ...item }) => item),
  captions: captions.map(({ node, ...caption }) => caption),
})
