import {
  all,
  DOCUMENT,
  ELEMENT,
  firstChildOf,
  nextSiblingOf,
  nodeTypeOf,
  parentNodeOf,
  parentOf,
  type Root,
  TEXT,
} from './dom.ts'

const hasContent = (node: Node): boolean => {
  const type = nodeTypeOf(node)
  return type === ELEMENT || (type === TEXT && (node as Text).data.trim() !== '')
}

/** The tree as it is drawn: shadow roots and frames stand in for their hosts' children, and slots hold what they show. */
export class FlatTree {
  private readonly inner = new Map<Node, Root>()
  private readonly parents = new Map<Node, Element>()
  private readonly slotted = new Map<Node, Node[]>()

  attach(host: Element, root: Root): void {
    this.inner.set(host, root)
    this.parents.set(root, host)
    if (nodeTypeOf(root) === DOCUMENT) return
    for (const slot of all(root, 'slot')) {
      const nodes = (slot as HTMLSlotElement).assignedNodes()
      if (nodes.length) this.slotted.set(slot, nodes.filter(hasContent))
      for (const node of nodes) this.parents.set(node, slot)
    }
  }

  rootIn(host: Element): Root | undefined {
    return this.inner.get(host)
  }

  parentOf(node: Node): Element | undefined {
    return this.parents.get(node) ?? parentOf(node) ?? this.parents.get(parentNodeOf(node) as Node)
  }

  /** Without comments and white space. */
  childrenOf(element: Element): Node[] {
    const slotted = this.slotted.get(element)
    if (slotted) return slotted
    const children: Node[] = []
    for (let at = firstChildOf(this.inner.get(element) ?? element); at; at = nextSiblingOf(at))
      if (hasContent(at)) children.push(at)
    return children
  }
}
