// A tab in the background draws no frames and runs its timers once a second. So a wait that succeeds ends on an event,
// and only one that fails ends on a timer.

const POLL_MS = 100
/** A page that never stops changing is looked at by the clock after so many changes. */
const MOST_WAKES = 40
const MOST_TASKS = 12
const QUIET_TASKS = 3
const LATEST_FRAME_MS = 2000
const CHANGES = { subtree: true, childList: true, attributes: true, characterData: true }

export const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms))

/** Lets the page's pending messages and timers of no delay run. Chrome does not slow such a timer unless another set it. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel()
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close()
      setTimeout(resolve)
    }
    port2.postMessage(null)
  })
}

/** A frame comes late on a busy machine or in a covered window, and never in the background. */
export async function nextFrame(): Promise<void> {
  if (!document.hidden) await Promise.race([new Promise(requestAnimationFrame), pause(LATEST_FRAME_MS)])
}

/** Waits until the page has drawn what follows at once from a gesture. */
export async function redrawn(): Promise<void> {
  let quiet = 0
  const observer = new MutationObserver(() => {
    quiet = 0
  })
  observer.observe(document, CHANGES)
  for (let tasks = 0; quiet++ < QUIET_TASKS && tasks < MOST_TASKS; tasks++) await nextTask()
  observer.disconnect()
}

/**
 * The first truthy answer, or undefined when the time is up. It asks again when the page changes, and by the clock for
 * what no observer reports, such as a box's value.
 */
export async function eventually<Answer>(
  ask: () => Answer,
  timeoutMs: number,
  pollMs = POLL_MS,
): Promise<Answer | undefined> {
  const deadline = performance.now() + timeoutMs
  for (let wakes = 0; ; wakes++) {
    const answer = ask()
    if (answer) return answer
    const left = deadline - performance.now()
    if (left <= 0) return undefined
    await Promise.race([wakes ? [] : redrawn(), changeWithin(Math.min(pollMs, left), wakes < MOST_WAKES)].flat())
    await nextTask()
  }
}

function changeWithin(ms: number, isWatched: boolean): Promise<void> {
  return new Promise((resolve) => {
    const end = () => {
      observer.disconnect()
      clearTimeout(timer)
      resolve()
    }
    const [observer, timer] = [new MutationObserver(end), setTimeout(end, ms)]
    if (isWatched) observer.observe(document, CHANGES)
  })
}

/** Lets the page's short transitions end at once. */
export function finishTransitions(document: Document): void {
  for (const animation of document.getAnimations())
    if (animation.playbackRate && Number(animation.effect?.getComputedTiming().endTime) < 1500) animation.finish()
}
