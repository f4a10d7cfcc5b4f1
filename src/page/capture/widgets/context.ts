import { nextElementOf, previousElementOf, tagOf } from '../dom.ts'
import type { Sight } from '../drawn.ts'
import type { Found } from '../find-controls.ts'
import type { FlatTree } from '../flat-tree.ts'

/** What the rules for widgets know of the page. */
export interface WidgetContext {
  controls: Found[]
  byElement: Map<Element, Found>
  sight: Sight
  tree: FlatTree
}

/** How many of some controls an element holds, counted no further than three. */
export type ControlCounter = (element: Element) => number

const ENOUGH = 3

/** Counts on first use, and in linear time however many controls share an ancestor. */
export function controlCounter(
  { controls, tree }: WidgetContext,
  counted: (control: Found) => unknown,
): ControlCounter {
  let counts: Map<Element, number> | undefined
  return (element) => {
    if (!counts) {
      counts = new Map()
      for (const control of controls.filter(counted)) {
        for (let at: Element | undefined = control.element; at; at = tree.parentOf(at)) {
          const count = counts.get(at) ?? 0
          if (count === ENOUGH) break
          counts.set(at, count + 1)
        }
      }
    }
    return counts.get(element) ?? 0
  }
}

const DEEPEST_WRAPPING = 40

const isOnlyChild = (element: Element): boolean => !nextElementOf(element) && !previousElementOf(element)

/** The nearest ancestors of an element, short of its form. Those with no other child do not count towards `most`. */
export function wrappersOf(element: Element, tree: FlatTree, most: number): Element[] {
  const wrappers: Element[] = []
  for (let inner = element, left = most; wrappers.length < DEEPEST_WRAPPING; ) {
    const outer = tree.parentOf(inner)
    if (!outer || /^(form|body)$/.test(tagOf(outer)) || (!isOnlyChild(inner) && left-- === 0)) break
    wrappers.push(outer)
    inner = outer
  }
  return wrappers
}
