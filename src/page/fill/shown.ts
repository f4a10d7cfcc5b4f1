import { all, isRendered, rectOf } from '../capture/dom.ts'

export const isShown = (element: Element): boolean =>
  isRendered(element, { visibilityProperty: true }) && rectOf(element).width > 1

function rootsAround(element: Element): (Document | ShadowRoot)[] {
  const root = element.getRootNode() as Document | ShadowRoot
  return root.nodeType === Node.DOCUMENT_FRAGMENT_NODE ? [root, ...rootsAround((root as ShadowRoot).host)] : [root]
}

/** What is drawn wherever a control may open its list: in its own root, in that of any host around it, or in the page. */
export function shownAround(element: Element, selector: string, passes = (_: Element) => true): HTMLElement[] {
  return rootsAround(element)
    .flatMap((root) => [...all(root, selector)])
    .filter((candidate) => passes(candidate) && isShown(candidate)) as HTMLElement[]
}
