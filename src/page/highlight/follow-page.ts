import { holderOf, rootOf } from './tree.ts'

const POLL_MS = 250
// On a huge page the poll slows down, so that it takes at most a twentieth of the time.
const POLL_REST = 20

/** The documents and shadow roots from some elements up to the top document. Scrolling is heard only inside each. */
export function rootsAround(elements: Iterable<Element>, top: Document): Set<Node> {
  const roots = new Set<Node>([top])
  for (const element of elements) {
    for (let inner: Element | null = element; inner && !roots.has(rootOf(inner)); inner = holderOf(rootOf(inner))) {
      roots.add(rootOf(inner))
    }
  }
  return roots
}

/** Calls `moved` whenever things may have moved, until the signal aborts. Returns a way to listen to further roots. */
export function followPage(top: Document, moved: () => void, signal: AbortSignal): (root: Node) => void {
  let frame = 0
  const beforePaint = () => {
    cancelAnimationFrame(frame)
    frame = requestAnimationFrame(moved)
  }

  // No event tells of a late image or an opened panel pushing the form down.
  let timer = setTimeout(function poll() {
    const start = performance.now()
    if (!top.hidden) moved()
    timer = setTimeout(poll, Math.max(POLL_MS, POLL_REST * (performance.now() - start)))
  }, POLL_MS)

  top.defaultView?.addEventListener('resize', beforePaint, { signal })
  signal.addEventListener('abort', () => {
    cancelAnimationFrame(frame)
    clearTimeout(timer)
  })
  return (root) => root.addEventListener('scroll', beforePaint, { capture: true, passive: true, signal })
}
