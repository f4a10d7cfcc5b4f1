import { holderOf, rootOf } from './tree.ts'

const POLL_MS = 250
/** A survey is followed by a rest this many times as long, so that a huge or restless page stays smooth. */
const REST = 12

export interface Follower {
  /** For every frame in which the page scrolls or changes. */
  place(): void
  /** For when there is time. */
  survey(pageChanged: boolean): void
}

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

/** Tells a follower whenever things may have moved, until the signal aborts. Returns a way to listen to further roots. */
export function followPage(top: Document, follower: Follower, signal: AbortSignal): (root: Node) => void {
  let [frame, timer, restUntil] = [0, 0, 0]
  let pageChanged = false

  function beforePaint() {
    frame ||= requestAnimationFrame(() => {
      frame = 0
      const start = performance.now()
      if (start < restUntil) {
        follower.place()
        return wakeIn(restUntil - start)
      }
      follower.survey(pageChanged)
      pageChanged = false
      const rest = REST * (performance.now() - start)
      restUntil = start + rest
      // No event tells of a late image pushing the form down, or of a menu that opens under the pointer.
      wakeIn(Math.max(POLL_MS, 2 * rest))
    })
  }

  function wakeIn(delay: number) {
    clearTimeout(timer)
    timer = window.setTimeout(beforePaint, delay)
  }

  function changed() {
    pageChanged = true
    beforePaint()
  }

  const observer = new MutationObserver(changed)
  wakeIn(0)
  top.defaultView?.addEventListener('resize', beforePaint, { signal })
  signal.addEventListener('abort', () => {
    cancelAnimationFrame(frame)
    clearTimeout(timer)
    observer.disconnect()
  })
  return (root) => {
    const options = { capture: true, passive: true, signal }
    observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true })
    root.addEventListener('scroll', beforePaint, options)
    for (const type of ['transitionend', 'animationend', 'toggle']) root.addEventListener(type, changed, options)
  }
}
