// A tab in the background has no animation frames and reports no intersections, so rows that wait for either never come.
import { DRAW } from './work.ts'
import { wrap } from './wrap.ts'

const frames = new Map<number, FrameRequestCallback>()
const callbacks = new WeakMap<IntersectionObserver, IntersectionObserverCallback>()
/** Whether each target was in view when its observer was last told. */
const observed = new Map<IntersectionObserver, Map<Element, boolean | undefined>>()

function runFrames(): void {
  for (const [id, callback] of [...frames]) {
    if (!frames.has(id)) continue
    cancelAnimationFrame(id)
    queueMicrotask(() => callback(performance.now()))
  }
}

function entryOf(target: Element, { root }: IntersectionObserver): IntersectionObserverEntry {
  const rootBounds = root instanceof Element ? root.getBoundingClientRect() : new DOMRect(0, 0, innerWidth, innerHeight)
  const rect = target.getBoundingClientRect()
  const isIntersecting = target.checkVisibility() && rect.top <= rootBounds.bottom + 1 && rect.bottom >= rootBounds.top
  const shares = { isIntersecting, intersectionRatio: Number(isIntersecting), intersectionRect: rect }
  return { target, rootBounds, boundingClientRect: rect, time: performance.now(), ...shares }
}

function reportIntersections(): void {
  for (const [observer, targets] of observed) {
    const entries = [...targets.keys()].map((target) => entryOf(target, observer))
    const news = entries.filter(({ target, isIntersecting }) => targets.get(target) !== isIntersecting)
    for (const { target, isIntersecting } of news) targets.set(target, isIntersecting)
    if (news.length) queueMicrotask(() => callbacks.get(observer)?.call(observer, news, observer))
  }
}

/** Also in a tab that is in view, since it may be hidden at any moment. */
export function standInForFrames(): void {
  wrap(window, 'requestAnimationFrame', (call, _, values) => {
    const [callback] = values
    values[0] = (time: number) => frames.delete(id) && callback(time)
    const id: number = call()
    frames.set(id, callback)
    return id
  })
  wrap(window, 'cancelAnimationFrame', (call, _, [id]) => {
    frames.delete(id)
    call()
  })

  const { prototype } = IntersectionObserver
  window.IntersectionObserver = new Proxy(IntersectionObserver, {
    construct(original, values, derived) {
      const observer = Reflect.construct(original, values, derived)
      callbacks.set(observer, values[0])
      return observer
    },
  })
  wrap(prototype, 'observe', (call, observer, [target]) => {
    call()
    observed.set(observer, (observed.get(observer) ?? new Map()).set(target, undefined))
  })
  wrap(prototype, 'unobserve', (call, observer, [target]) => {
    call()
    observed.get(observer)?.delete(target)
  })
  wrap(prototype, 'disconnect', (call, observer) => {
    call()
    observed.delete(observer)
  })

  addEventListener(DRAW, () => {
    runFrames()
    reportIntersections()
  })
}
