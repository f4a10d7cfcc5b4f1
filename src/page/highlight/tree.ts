// As in capture, whatever may be asked of a form is taken from the prototypes, because its fields hide its properties.
import { DOCUMENT, ELEMENT, nodeTypeOf, parentOf, windowOf } from '../capture/dom.ts'

/** What a mark is drawn around. */
export type MarkTarget = Element | Range

export const isRange = (target: MarkTarget): target is Range => 'commonAncestorContainer' in target

export const isConnected = (node: Node): boolean => Reflect.get(Node.prototype, 'isConnected', node)

export const rootOf = (node: Node): Node => Node.prototype.getRootNode.call(node)

export const documentOf = (node: Node) => Reflect.get(Node.prototype, 'ownerDocument', node) as Document

export const offsetParentOf = (element: Element): Element | null =>
  Reflect.get(HTMLElement.prototype, 'offsetParent', element)

/** The element that it is drawn in: its slot, its parent or its shadow host. */
export function drawnParentOf(element: Element): Element | null {
  return Reflect.get(Element.prototype, 'assignedSlot', element) ?? parentOf(element) ?? hostOf(rootOf(element))
}

/** An element and those that it is drawn in, within its document, from the inside out. */
export function lineageOf(element: Element): Element[] {
  const lineage: Element[] = []
  for (let at: Element | null = element; at; at = drawnParentOf(at)) lineage.push(at)
  return lineage
}

/** An element and the frames around it, from the inside out. It ends early if a frame has gone. */
export function withFrames(element: Element, top: Document): Element[] {
  const frame = documentOf(element) === top ? null : holderOf(documentOf(element))
  return frame ? [element, ...withFrames(frame, top)] : [element]
}

/** The shadow host or frame element that holds a root. */
export function holderOf(root: Node): Element | null {
  return nodeTypeOf(root) === DOCUMENT ? (windowOf(root as Document)?.frameElement ?? null) : hostOf(root)
}

const hostOf = (root: Node): Element | null =>
  nodeTypeOf(root) === Node.DOCUMENT_FRAGMENT_NODE ? ((root as Partial<ShadowRoot>).host ?? null) : null

/** The element that a target is, or lies in. */
export function anchorOf(target: MarkTarget): Element | null {
  if (!isRange(target)) return target
  const node = target.commonAncestorContainer
  return nodeTypeOf(node) === ELEMENT ? (node as Element) : (parentOf(node) ?? hostOf(rootOf(node)))
}
