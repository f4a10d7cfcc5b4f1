import type { TextTag } from '../../extract/snapshot.ts'
import { isButton } from '../../schema/control-types.ts'
import { asButton, isToggle } from './buttons.ts'
import { attributeOf, closest, firstElementOf, isRendered, nodeTypeOf, TEXT, tagOf, textOf, tidy } from './dom.ts'
import { isCollapsed, SEEN } from './drawn.ts'
import type { Found } from './find-controls.ts'
import type { FlatTree } from './flat-tree.ts'
import { isDataRow } from './rows/table-rows.ts'
import type { Scope } from './scopes.ts'

/** What the ancestors of a text say about it. */
export interface TextContext {
  scope: Scope
  parent: Element
  /** The nearest ancestor that is no inline markup. Texts of two such never join. */
  block: Element
  tag: TextTag
  names: Found[]
  target: string
  /** Whether the parent holds controls too. */
  amongControls?: boolean
  /** Whether the parent is already known to be in sight. */
  seen: boolean
  /** The widget that shows this text. */
  shownBy?: Found
}

export type Leaf =
  | { kind: 'text'; node: Text; context: TextContext }
  | { kind: 'image'; node: Element; context: TextContext }
  | { kind: 'button'; control: Found }
  | { kind: 'break' }

export interface GatherContext {
  tree: FlatTree
  controls: Map<Element, Found>
  /** The controls that each <label> or aria-labelledby target names. */
  named: Map<Element, Found[]>
  /** The frame's document or the shadow root in each element that has one. */
  scopes: Map<Element | undefined, Scope>
}

const INLINE = new Set(
  'span b i u em strong font small big abbr acronym sup sub nobr mark bdi bdo code tt slot ins var'.split(' '),
)
const SKIPPED = new Set(
  'script style noscript template svg select textarea input datalist iframe frame video object canvas head img'.split(
    ' ',
  ),
)
const POPUP_ROLE = /^(listbox|menu|tooltip)$/
const SHORTCUT = /^(⌘|ctrl|cmd)?[ +]*\S?$/i
const HEADING = /^h[1-6]$/

function textTagOf(tag: string): TextTag | undefined {
  if (tag === 'label') return 'label'
  if (tag === 'a') return 'link'
  if (tag === 'legend' || tag === 'caption') return 'legend'
  if (tag === 'th' || tag === 'dt') return 'header-cell'
  if (tag === 'summary' || tag === 'button') return 'toggle'
  return tag.length === 2 && HEADING.test(tag) ? 'heading' : undefined
}

const DEEPEST = 200
/** Ready-made ranges and counts of results stand between a field and its caption, and must not crowd that out. */
const FIGURE = /^\s*\D{0,8}\d/
const COST_OF_FIGURE = 0.25

export const outermostContext = (scope: Scope, root: Element): TextContext => ({
  scope,
  parent: root,
  block: root,
  tag: 'text',
  names: [],
  target: '',
  amongControls: false,
  seen: false,
  shownBy: undefined,
})

/** The context of what stands directly in an element. */
export function contextIn(element: Element, tag: string, outer: TextContext, around: GatherContext): TextContext {
  const names = around.named.get(element)
  const own = textTagOf(tag)
  // A link inside a label, a heading or a column's head is still that. In a <dt> it is an item of a menu.
  const keepsOuter =
    (own === 'link' || own === 'toggle') &&
    outer.tag !== 'text' &&
    !(outer.tag === 'header-cell' && closest(element, 'dt'))
  return {
    scope: around.scopes.get(element) ?? outer.scope,
    parent: element,
    block: INLINE.has(tag) || (tag === 'a' && outer.tag === 'label') ? outer.block : element,
    tag: own && !keepsOuter ? own : outer.tag,
    names: names ?? outer.names,
    target: tag === 'label' ? (attributeOf(element, 'for') ?? '') : outer.target,
    amongControls: false,
    seen: false,
    shownBy: outer.shownBy,
  }
}

const isLaidOut = (element: Element): boolean => isRendered(element) || getComputedStyle(element).display === 'contents'

/** Collects the texts, images and buttons of a subtree from one end, until the budget is spent. */
export class Gatherer {
  readonly leaves: Leaf[] = []
  private readonly around: GatherContext
  private readonly backwards: boolean
  budget: number

  constructor(around: GatherContext, backwards: boolean, budget: number) {
    this.around = around
    this.backwards = backwards
    this.budget = budget
  }

  add(node: Node, context: TextContext, depth = 0): void {
    if (nodeTypeOf(node) === TEXT) {
      this.spend({ kind: 'text', node: node as Text, context })
      return
    }
    const element = node as Element
    const tag = tagOf(element)
    const control = this.around.controls.get(element)
    if ((control?.absorbed && !context.shownBy) || (tag === 'kbd' && SHORTCUT.test(tidy(textOf(element))))) return
    if (tag === 'br') {
      this.leaves.push({ kind: 'break' })
      return
    }
    const role = attributeOf(element, 'role')
    if (isDataRow(element, tag, role)) return
    const button =
      !context.shownBy && (control ? isButton(control.type) && control : asButton(element, tag, role, context.scope))
    if (button && (tag === 'input' || !isToggle(element))) this.spend({ kind: 'button', control: button })
    else if (tag === 'img' && attributeOf(element, 'alt')?.trim()) this.spend({ kind: 'image', node: element, context })
    else if (!SKIPPED.has(tag) && depth < DEEPEST && !(role && POPUP_ROLE.test(role)))
      this.enter(element, tag, context, depth)
  }

  private enter(element: Element, tag: string, outer: TextContext, depth: number): void {
    const seen = isRendered(element, SEEN)
    if ((!seen && !isLaidOut(element)) || (firstElementOf(element) && isCollapsed(element))) return
    const context = contextIn(element, tag, outer, this.around)
    context.seen = seen
    this.addChildren(element, context, depth + 1)
  }

  addChildren(element: Element, context: TextContext, depth = 0): void {
    const children = this.around.tree.childrenOf(element)
    const last = children.length - 1
    for (let at = 0; at <= last && this.budget > 0; at++)
      this.add(children[this.backwards ? last - at : at] as Node, context, depth)
  }

  private spend(leaf: Leaf): void {
    this.leaves.push(leaf)
    this.budget -= leaf.kind === 'text' && FIGURE.test(leaf.node.data) ? COST_OF_FIGURE : 1
  }
}
