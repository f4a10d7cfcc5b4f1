import type { PathStep } from '../../schema/control.ts'
import { all, attributeOf, firstChildOf, isRendered, openRootOf, type Root, rectOf, tagOf, windowOf } from './dom.ts'
import { FlatTree } from './flat-tree.ts'
import { DEEPEST_ROOT } from './limits.ts'
import { Selectors } from './selectors.ts'

/** A document or a shadow root. */
export interface Scope {
  root: Root
  document: Document
  /** 0 for the top document. */
  frame: number
  /** What to add to its client rectangles to place them on the top page. */
  x: number
  y: number
  selectors: Selectors
  outer?: { scope: Scope; via: PathStep['via']; element: Element }
  depth: number
}

/** A drawn frame that could not be read. Its path ends with the frame itself. */
export interface UnreadFrame {
  element: Element
  origin: string
  path: PathStep[]
}

export interface ScopeOptions {
  /** Only an extension can look into closed shadow roots. */
  shadowRootOf?: (host: Element) => ShadowRoot | null
}

export interface Scopes {
  scopes: Scope[]
  tree: FlatTree
  unreadFrames: UnreadFrame[]
  tooDeep: boolean
}

// The commonest elements that cannot host a shadow root; leaving them out halves the scan. The commonest hosts
// stand first, which spares them the list.
const MAY_LEAD_INSIDE =
  'div,span,:not(a,li,option,td,br,img,tr,input,font,b,i,ul,script,svg,meta,link,strong,tbody,table,label,select,button,form,em,th,style,dd,dt,path,g,use)'
const SMALLEST_FRAME = 30

export function pathTo(scope: Scope): PathStep[] {
  const { outer } = scope
  return outer ? [...pathTo(outer.scope), { via: outer.via, selector: outer.scope.selectors.of(outer.element) }] : []
}

function originOf(frame: Element): string {
  const { src } = frame as HTMLIFrameElement
  const sandboxed = attributeOf(frame, 'sandbox')?.includes('allow-same-origin') === false
  return /^https?:/.test(src) && URL.canParse(src) ? new URL(src).origin : sandboxed ? 'sandboxed' : 'local'
}

/** Finds the documents and shadow roots that can be read, and the drawn frames that cannot. */
export function findScopes(document: Document, { shadowRootOf }: ScopeOptions): Scopes {
  const view = windowOf(document)
  const x = view?.scrollX ?? 0
  const y = view?.scrollY ?? 0
  const scopes: Scope[] = [
    { root: document, document, frame: 0, x, y, selectors: new Selectors(document), outer: undefined, depth: 0 },
  ]
  const found: Scopes = { scopes, tree: new FlatTree(), unreadFrames: [], tooDeep: false }

  function enter(scope: Scope, element: Element, root: Root, via: PathStep['via'], changes?: Partial<Scope>): void {
    if (scope.depth === DEEPEST_ROOT) {
      found.tooDeep = true
      return
    }
    const outer = { scope, via, element }
    scopes.push({ ...scope, root, selectors: new Selectors(root), outer, depth: scope.depth + 1, ...changes })
    found.tree.attach(element, root)
  }

  function enterFrame(scope: Scope, frame: HTMLIFrameElement): void {
    const { left, top, width, height } = rectOf(frame)
    if (Math.min(width, height) < SMALLEST_FRAME || !isRendered(frame, { visibilityProperty: true })) return
    const inner = frame.contentDocument
    if (inner) {
      const [x, y] = [scope.x + left + frame.clientLeft, scope.y + top + frame.clientTop]
      enter(scope, frame, inner, 'frame', { document: inner, frame: scopes.length, x, y })
    } else {
      const path = [...pathTo(scope), { via: 'frame' as const, selector: scope.selectors.of(frame) }]
      found.unreadFrames.push({ element: frame, origin: originOf(frame), path })
    }
  }

  for (const scope of scopes) {
    const elements = all(scope.root, MAY_LEAD_INSIDE)
    for (let at = 0; at < elements.length; at++) {
      const element = elements[at] as Element
      let root = openRootOf(element)
      // Asking for a closed root is slow, so only likely hosts are asked.
      if (!root && shadowRootOf && (tagOf(element).includes('-') || !firstChildOf(element)))
        root = shadowRootOf(element)
      if (root) enter(scope, element, root, 'shadow')
    }
    // The browser finds one tag far quicker than either of two.
    for (const frame of all(scope.root, 'frame').concat(all(scope.root, 'iframe')))
      enterFrame(scope, frame as HTMLIFrameElement)
  }
  return found
}
