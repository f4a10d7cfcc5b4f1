export interface Box {
  left: number
  top: number
  right: number
  bottom: number
}

const EVERYWHERE: Box = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity }

// Read through the prototypes, because a form's fields hide its properties of the same name.
const parentOf = (node: Node): Element | null =>
  Reflect.get(Element.prototype, 'assignedSlot', node) ??
  Reflect.get(Node.prototype, 'parentElement', node) ??
  (Node.prototype.getRootNode.call(node) as Partial<ShadowRoot>).host ??
  null
const documentOf = (element: Element): Document => Reflect.get(Node.prototype, 'ownerDocument', element) as Document
const rectOf = (element: Element): DOMRect => Element.prototype.getBoundingClientRect.call(element)

/** The element that a target is, or lies in. */
export function anchorOf(target: Element | Range): Element | null {
  if ('nodeType' in target) return target
  const node = target.commonAncestorContainer
  const type = Reflect.get(Node.prototype, 'nodeType', node)
  return type === Node.ELEMENT_NODE ? (node as Element) : node.parentElement
}

/** Measures what can be seen of a target, in the viewport of a top document. Good for one moment's layout. */
export class Ruler {
  private readonly openings = new Map<Element, Box>()

  constructor(private readonly top: Document) {}

  boxAround(targets: (Element | Range)[]): Box | undefined {
    const boxes = targets.flatMap((target) => this.visibleBox(target) ?? [])
    return boxes.length > 0 ? boxes.reduce(union) : undefined
  }

  private visibleBox(target: Element | Range): Box | undefined {
    const anchor = anchorOf(target)
    if (!anchor) return undefined
    let box =
      'nodeType' in target
        ? intersection(rectOf(target), this.openingAround(target))
        : intersection(target.getBoundingClientRect(), this.openingInside(anchor))
    for (let document = documentOf(anchor); document !== this.top; ) {
      const frame = document.defaultView?.frameElement
      if (!frame) return undefined
      box = intersection(throughFrame(box, frame), this.openingAround(frame))
      document = documentOf(frame)
    }
    return box.right > box.left && box.bottom > box.top ? box : undefined
  }

  /** Where the scrolling and clipping boxes around an element let it show. */
  private openingAround(element: Element): Box {
    const { position } = getComputedStyle(element)
    if (position === 'fixed') return EVERYWHERE
    const container = position === 'absolute' && 'offsetParent' in element ? offsetParentOf(element) : parentOf(element)
    return container ? this.openingInside(container) : EVERYWHERE
  }

  private openingInside(element: Element): Box {
    let opening = this.openings.get(element)
    if (!opening) {
      opening = intersection(ownOpening(element), this.openingAround(element))
      this.openings.set(element, opening)
    }
    return opening
  }
}

const offsetParentOf = (element: Element): Element | null => Reflect.get(HTMLElement.prototype, 'offsetParent', element)

function ownOpening(element: Element): Box {
  const { overflowX, overflowY, display } = getComputedStyle(element)
  if (overflowX === 'visible' && overflowY === 'visible') return EVERYWHERE
  // The root's and the body's overflow belong to the viewport.
  const { body, documentElement } = documentOf(element)
  if (element === body || element === documentElement || display === 'inline' || display === 'contents')
    return EVERYWHERE
  const across = overflowX === 'visible' ? EVERYWHERE : rectOf(element)
  const down = overflowY === 'visible' ? EVERYWHERE : rectOf(element)
  return { left: across.left, right: across.right, top: down.top, bottom: down.bottom }
}

/** Carries a box from a frame's viewport into that of the document around it. */
function throughFrame(box: Box, frame: Element): Box {
  const outer = rectOf(frame)
  const { paddingLeft, paddingTop } = getComputedStyle(frame)
  const scale = outer.width / (frame as HTMLElement).offsetWidth
  const x = outer.left + (frame.clientLeft + Number.parseFloat(paddingLeft)) * scale
  const y = outer.top + (frame.clientTop + Number.parseFloat(paddingTop)) * scale
  const moved = {
    left: x + box.left * scale,
    top: y + box.top * scale,
    right: x + box.right * scale,
    bottom: y + box.bottom * scale,
  }
  return intersection(moved, outer)
}

const intersection = (a: Box, b: Box): Box => ({
  left: Math.max(a.left, b.left),
  top: Math.max(a.top, b.top),
  right: Math.min(a.right, b.right),
  bottom: Math.min(a.bottom, b.bottom),
})

const union = (a: Box, b: Box): Box => ({
  left: Math.min(a.left, b.left),
  top: Math.min(a.top, b.top),
  right: Math.max(a.right, b.right),
  bottom: Math.max(a.bottom, b.bottom),
})
