// As in capture, whatever may be asked of a form is taken from the prototypes, because its fields hide its properties.
import { DOCUMENT, ELEMENT, nodeTypeOf, parentOf, windowOf } from '../capture/dom.ts'

export const isRange = (target: Element | Range): target is Range => 'commonAncestorContainer' in target

export const rootOf = (node: Node): Node => Node.prototype.getRootNode.call(node)

export const documentOf = (element: Element) => Reflect.get(Node.prototype, 'ownerDocument', element) as Document

export const offsetParentOf = (element: Element): Element | null =>
  Reflect.get(HTMLElement.prototype, 'offsetParent', element)

/** The element that it is drawn in: its slot, its parent or its shadow host. */
export function drawnParentOf(element: Element): Element | null {
  return Reflect.get(Element.prototype, 'assignedSlot', element) ?? parentOf(element) ?? hostOf(rootOf(element))
}

/** The shadow host or frame element that holds a root. */
export function holderOf(root: Node): Element | null {
  return nodeTypeOf(root) === DOCUMENT ? (windowOf(root as Document)?.frameElement ?? null) : hostOf(root)
}

const hostOf = (root: Node): Element | null =>
  nodeTypeOf(root) === Node.DOCUMENT_FRAGMENT_NODE ? ((root as Partial<ShadowRoot>).host ?? null) : null

/** The element that a target is, or lies in. */
export function anchorOf(target: Element | Range): Element | null {
  if (!isRange(target)) return target
  const node = target.commonAncestorContainer
  return nodeTypeOf(node) === ELEMENT ? (node as Element) : (parentOf(node) ?? hostOf(rootOf(node)))
}
