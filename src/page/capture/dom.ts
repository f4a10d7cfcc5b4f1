// A field named "parentNode" or "getAttribute" hides that property of its form, and a form named "title" hides the
// document's. So whatever may be asked of a form or a document is taken from the prototypes.

type Method = (...values: never[]) => unknown

const unbound = <Signature>(method: Method | undefined): Signature =>
  Function.prototype.call.bind(method as Method) as Signature
const getter = <Signature>(prototype: object, name: string): Signature =>
  unbound(Object.getOwnPropertyDescriptor(prototype, name)?.get)

export const nodeTypeOf = getter<(node: Node) => number>(Node.prototype, 'nodeType')
export const parentNodeOf = getter<(node: Node) => Node | null>(Node.prototype, 'parentNode')
export const parentOf = getter<(node: Node) => Element | null>(Node.prototype, 'parentElement')
export const firstChildOf = getter<(node: Node) => Node | null>(Node.prototype, 'firstChild')
export const nextSiblingOf = getter<(node: Node) => Node | null>(Node.prototype, 'nextSibling')
export const previousSiblingOf = getter<(node: Node) => Node | null>(Node.prototype, 'previousSibling')
export const textOf = getter<(node: Node) => string>(Node.prototype, 'textContent')
export const baseOf = getter<(node: Node) => string>(Node.prototype, 'baseURI')
export const contains = unbound<(node: Node, other: Node) => boolean>(Node.prototype.contains)

export const tagOf = getter<(element: Element) => string>(Element.prototype, 'localName')
export const openRootOf = getter<(element: Element) => ShadowRoot | null>(Element.prototype, 'shadowRoot')
export const previousElementOf = getter<(element: Element) => Element | null>(
  Element.prototype,
  'previousElementSibling',
)
export const firstElementOf = getter<(element: Element) => Element | null>(Element.prototype, 'firstElementChild')
export const nextElementOf = getter<(element: Element) => Element | null>(Element.prototype, 'nextElementSibling')
export const innerWidthOf = getter<(element: Element) => number>(Element.prototype, 'clientWidth')
export const innerHeightOf = getter<(element: Element) => number>(Element.prototype, 'clientHeight')
export const scrollWidthOf = getter<(element: Element) => number>(Element.prototype, 'scrollWidth')
export const scrollTopOf = getter<(element: Element) => number>(Element.prototype, 'scrollTop')
export const attributeOf = unbound<(element: Element, name: string) => string | null>(Element.prototype.getAttribute)
export const attributeNamesOf = unbound<(element: Element) => string[]>(Element.prototype.getAttributeNames)
export const rectOf = unbound<(element: Element) => DOMRect>(Element.prototype.getBoundingClientRect)
export const matches = unbound<(element: Element, selector: string) => boolean>(Element.prototype.matches)
export const closest = unbound<(element: Element, selector: string) => Element | null>(Element.prototype.closest)
export const isRendered = unbound<(element: Element, options?: CheckVisibilityOptions) => boolean>(
  Element.prototype.checkVisibility,
)

export const titleOf = getter<(document: Document) => string>(Document.prototype, 'title')
export const addressOf = getter<(document: Document) => string>(Document.prototype, 'URL')
export const encodingOf = getter<(document: Document) => string>(Document.prototype, 'characterSet')
export const windowOf = getter<(document: Document) => Window | null>(Document.prototype, 'defaultView')
export const rootElementOf = getter<(document: Document) => Element | null>(Document.prototype, 'documentElement')
export const rangeIn = unbound<(document: Document) => Range>(Document.prototype.createRange)

export const ELEMENT = 1
export const TEXT = 3
export const DOCUMENT = 9

export type Root = Document | ShadowRoot

function prototypeOf(parent: Root | Element): ParentNode {
  const type = nodeTypeOf(parent)
  return type === ELEMENT ? Element.prototype : type === DOCUMENT ? Document.prototype : DocumentFragment.prototype
}

/** As an array, since going through a NodeList asks the browser twice for each element. */
export function all(parent: Root | Element, selector: string): Element[] {
  const list = prototypeOf(parent).querySelectorAll.call(parent, selector)
  const elements: Element[] = []
  for (let at = 0, count = list.length; at < count; at++) elements.push(list.item(at))
  return elements
}

export const countOf = (parent: Root | Element, selector: string): number =>
  prototypeOf(parent).querySelectorAll.call(parent, selector).length

export const first = (parent: Root | Element, selector: string): Element | null =>
  prototypeOf(parent).querySelector.call(parent, selector)

export const byId = (root: Root, id: string): Element | null =>
  (prototypeOf(root) as Document).getElementById.call(root, id)

/** The elements that an attribute such as aria-labelledby lists. */
export function referenced(element: Element, attribute: string, root: Root): Element[] {
  const ids = attributeOf(element, attribute)
  return ids ? ids.split(/\s+/).flatMap((id) => byId(root, id) ?? []) : []
}

const LONGEST_TEXT = 200

const UNTIDY = /[^ -~]|^ | $| {2}/

/** One line of text, without soft hyphens or the private-use characters of icon fonts. */
export function tidy(text: string | null): string {
  if (!text || (text.length <= LONGEST_TEXT && !UNTIDY.test(text))) return text ?? ''
  return text
    .slice(0, 10 * LONGEST_TEXT)
    .replaceAll('\u00ad', '')
    .replace(/[\s\u200b\u200e\u200f\ue000-\uf8ff]+/g, ' ')
    .trim()
    .slice(0, LONGEST_TEXT)
}

export const isReadOnly = (element: Element): boolean =>
  (element as HTMLInputElement).readOnly === true || attributeOf(element, 'aria-readonly') === 'true'
