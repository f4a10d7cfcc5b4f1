import type { ResultNode, ResultSnapshot } from '../../records/snapshot.ts'
import {
  addressOf,
  attributeOf,
  baseOf,
  ELEMENT,
  first,
  firstChildOf,
  innerWidthOf,
  nextSiblingOf,
  nodeTypeOf,
  openRootOf,
  rectOf,
  rootElementOf,
  TEXT,
  tagOf,
  windowOf,
} from '../capture/dom.ts'
import { describeElement } from './describe-element.ts'

export interface CaptureOptions {
  /** The address to report and to resolve links against, for a page that is shown under another. */
  url?: string
  /** For callers that can also reach closed shadow roots. */
  shadowRootOf?: (element: Element) => ShadowRoot | null
}

const NEVER_DRAWN = new Set(['head', 'script', 'style', 'noscript', 'template', 'wbr'])
/** What these hold is typed, chosen, or no text of the page. */
const CLOSED = new Set(['textarea', 'select', 'svg', 'iframe', 'video', 'audio', 'canvas', 'object'])
const UNTIDY = /[^!-~ ]| {2}/
const SPACES = /[\s\ue000-\uf8ff]+/g
const INVISIBLE = /[\u00ad\u200b\u200e\u200f]/g
/** A text for screen readers is at most so wide or high. */
const SLIT = 2
const FAR_LEFT = -500
/** Inline neighbours that lie further apart read as two words. */
const WORD_GAP = 2

const nodeOf = (tag: string, parent: number, end: number, around?: ResultNode): ResultNode => ({
  tag,
  parent,
  end,
  text: '',
  classes: '',
  names: '',
  label: '',
  href: '',
  image: '',
  fontSize: 0,
  isBold: false,
  isStruck: false,
  isInline: true,
  isUnseen: around?.isUnseen ?? false,
  left: around?.left ?? 0,
  top: around?.top ?? 0,
  right: around?.right ?? 0,
  bottom: around?.bottom ?? 0,
})

/** One pass over what a document draws, which writes nothing. `sources` has the DOM node of each of the snapshot's. */
export function captureResults(document: Document, { url, shadowRootOf = openRootOf }: CaptureOptions = {}) {
  const nodes: ResultNode[] = []
  const sources: Node[] = []
  const { scrollX = 0, scrollY = 0 } = windowOf(document) ?? {}
  const styles: CSSStyleDeclaration[] = []
  const struck: (boolean | undefined)[] = []
  let separator = '\n'
  /** The inline element that ended last, while no text has followed it. */
  let neighbour: ResultNode | undefined

  /** A line through a text is not inherited, but drawn by the ancestor that asks for it. */
  function isStruck(at: number): boolean {
    const node = nodes[at] as ResultNode
    struck[at] ??=
      (styles[at] as CSSStyleDeclaration).textDecorationLine.includes('line-through') ||
      (node.parent >= 0 && isStruck(node.parent))
    return struck[at]
  }

  function addText(source: Text, parent: number): void {
    const { data } = source
    // Most texts of a page are only its indentation.
    if (!data.trim()) {
      if (data) separator ||= ' '
      return
    }
    const spaced = UNTIDY.test(data) ? data.replace(INVISIBLE, '').replace(SPACES, ' ') : data
    const text = spaced.trim()
    if (spaced[0] === ' ') separator ||= ' '
    const style = styles[parent] as CSSStyleDeclaration
    if (!text || style.visibility !== 'visible') return
    const node = nodeOf('', parent, nodes.length + 1, nodes[parent])
    node.text = separator + text
    node.fontSize = Math.round(Number.parseFloat(style.fontSize))
    node.isBold = Number(style.fontWeight) > 500
    node.isStruck = /\d/.test(text) && isStruck(parent)
    nodes.push(node)
    sources.push(source)
    separator = spaced.endsWith(' ') ? ' ' : ''
    neighbour = undefined
  }

  function addChildren(element: Element, tag: string, at: number): void {
    const assigned = tag === 'slot' ? (element as HTMLSlotElement).assignedNodes() : undefined
    if (assigned?.length) for (const child of assigned) add(child, at)
    else if (tag === 'details' && attributeOf(element, 'open') === null) add(first(element, ':scope > summary'), at)
    else
      for (let child = firstChildOf(shadowRootOf(element) ?? element); child; child = nextSiblingOf(child))
        add(child, at)
  }

  function addElement(element: Element, parent: number): void {
    const tag = tagOf(element)
    if (tag === 'br') separator = '\n'
    if (tag === 'br' || NEVER_DRAWN.has(tag)) return
    const style = getComputedStyle(element)
    const { display } = style
    if (display === 'none') return
    const at = nodes.length
    const node = nodeOf(tag, parent, at, nodes[parent])
    node.isInline = display.startsWith('inline') || display === 'contents'
    if (display !== 'contents') {
      const { left, top, width, height } = rectOf(element)
      node.left = Math.round(left + scrollX)
      node.top = Math.round(top + scrollY)
      node.right = node.left + Math.round(width)
      node.bottom = node.top + Math.round(height)
      node.isUnseen ||=
        node.right < FAR_LEFT || ((width <= SLIT || height <= SLIT) && parent > 0 && style.overflowY !== 'visible')
    }
    const isEditable = describeElement(element, node)
    nodes.push(node)
    sources.push(element)
    styles[at] = style
    if (!node.isInline) separator = '\n'
    else if (neighbour && Math.abs(node.left - neighbour.right) > WORD_GAP) separator ||= ' '
    if (!CLOSED.has(tag) && !isEditable) addChildren(element, tag, at)
    node.end = nodes.length
    if (!node.isInline) separator = '\n'
    neighbour = node.isInline ? node : undefined
  }

  function add(source: Node | null, parent: number): void {
    const type = source && nodeTypeOf(source)
    if (type === TEXT) addText(source as Text, parent)
    else if (type === ELEMENT) addElement(source as Element, parent)
  }

  const root = rootElementOf(document)
  add(root, -1)
  const declared = (selector: string, name: string): string => {
    const element = first(document, selector)
    return (element && attributeOf(element, name)) ?? ''
  }
  const base = declared('base[href]', 'href')
  const snapshot: ResultSnapshot = {
    url: url ?? addressOf(document),
    base: url ? (URL.canParse(base, url) ? new URL(base, url).href : url) : baseOf(document),
    language: declared(':root', 'lang'),
    currency: declared('[itemprop=priceCurrency],meta[property$="price:currency"]', 'content'),
    next: declared('link[rel=next]', 'href'),
    width: root ? innerWidthOf(root) : 0,
    nodes,
  }
  return { snapshot, sources }
}
