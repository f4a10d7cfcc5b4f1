import {
  all,
  attributeOf,
  isRendered,
  nodeTypeOf,
  openRootOf,
  type Root,
  rootElementOf,
  tagOf,
} from '../../capture/dom.ts'
import { documentOf, isConnected, lineageOf, rootOf } from '../tree.ts'

/** A way to know an element again. Without a value, it says nothing about that element. */
export type Locator = (element: Element) => string | null

/** Of the elements that a locator cannot tell apart, so many are checked. */
const MOST_TRIED = 40

/** An element that may be replaced by a copy, as when a framework draws its view again, or be used for something else. */
export class TrackedElement {
  /** What stands for it now, if anything does. */
  current: Element | undefined
  readonly tag: string
  readonly keys: (string | null)[]
  readonly isInShadow: boolean
  /** The last that stood for it, and then the elements around that one. */
  lineage: Element[]

  constructor(
    element: Element,
    /** The surest first. */
    readonly locators: Locator[],
    /** Checks what a locator found against the saved text. */
    readonly fits: (element: Element) => boolean,
  ) {
    this.current = element
    this.tag = tagOf(element)
    this.keys = locators.map((locator) => locator(element))
    this.isInShadow = nodeTypeOf(rootOf(element)) === Node.DOCUMENT_FRAGMENT_NODE
    this.lineage = lineageOf(element)
  }
}

export const byAttribute =
  (name: string): Locator =>
  (element) =>
    attributeOf(element, name)

/** Sets each one's `current`. No element stands for two. */
export function findElements(tracked: TrackedElement[]): void {
  for (const it of tracked) {
    const [last] = it.lineage
    it.current = last && isConnected(last) && it.fits(last) ? last : undefined
  }
  const taken = new Set(tracked.map(({ current }) => current))
  const index = new Index()
  for (const lost of tracked.filter(({ current }) => !current)) {
    lost.current = index.find(lost, taken)
    if (!lost.current) continue
    taken.add(lost.current)
    lost.lineage = lineageOf(lost.current)
  }
}

/** The elements of a part of the page by their locators' values, gathered once for all that were lost there. */
class Index {
  private readonly scopes = new Map<Element, Map<string, Map<Locator, Map<string | null, Element[]>>>>()

  find(lost: TrackedElement, taken: Set<Element | undefined>): Element | undefined {
    // A copy is looked for only in the part that was drawn again, lest a twin elsewhere in the page be taken for it.
    const [last, ...around] = lost.lineage
    const redrawn = last && isConnected(last) ? undefined : around.find(isConnected)
    const scope = redrawn ?? (last && rootElementOf(documentOf(last)))
    for (const [at, locator] of lost.locators.entries()) {
      const key = lost.keys[at]
      if (!scope || key === null || key === undefined) continue
      const fitting = []
      let tried = 0
      for (const element of this.by(scope, lost, locator).get(key) ?? []) {
        if (taken.has(element)) continue
        if (++tried > MOST_TRIED) break
        if (!lost.fits(element)) continue
        // A page often keeps a second, hidden form for narrow windows.
        if (isRendered(element)) return element
        fitting.push(element)
      }
      if (fitting[0]) return fitting[0]
    }
    return undefined
  }

  private by(scope: Element, { tag, isInShadow }: TrackedElement, locator: Locator) {
    const tags = kept(this.scopes, scope, () => new Map())
    const locators = kept(tags, `${tag} ${isInShadow}`, () => new Map())
    return kept(locators, locator, () => {
      const elements = isInShadow ? allThroughShadows(scope) : all(scope, CSS.escape(tag))
      return Map.groupBy(
        elements.filter((element) => tagOf(element) === tag),
        locator,
      )
    })
  }
}

function kept<Key, Value>(map: Map<Key, Value>, key: Key, make: () => NoInfer<Value>): Value {
  const value = map.get(key) ?? make()
  map.set(key, value)
  return value
}

function allThroughShadows(scope: Element | Root): Element[] {
  const elements = all(scope, '*')
  const hosts = 'localName' in scope ? [scope, ...elements] : elements
  return [...elements, ...hosts.flatMap((host) => openRootOf(host) ?? []).flatMap(allThroughShadows)]
}
