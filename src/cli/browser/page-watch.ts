import { setTimeout as sleep } from 'node:timers/promises'
import type { CDPSession, Page, Request } from 'playwright-core'
import { acrossNavigations, evaluate, evaluateIsolated } from './evaluate.ts'
import { type Glance, glance, type Timers, timersOfFrames, watchTimers } from './page-scripts.ts'

const TIMERS_KEY = '__formlensTimers'
const POLL_MS = 50
/** Work that no request or timer announces, such as a framework's own scheduler, gets this long to show itself. */
const QUIET_MS = 100
const DRAWING_REQUESTS = new Set(['document', 'script', 'stylesheet', 'xhr', 'fetch'])

/** Tells when a page has finished drawing itself, by what it is waiting for rather than by a fixed sleep. */
export class PageWatch {
  readonly #requests = new Set<Request>()
  #hasSocket = false
  /** Whether a script has run here, and may have left something behind for the next page. */
  sawScripts = false

  /** Call before the page is loaded. */
  static async start(page: Page): Promise<PageWatch> {
    await page.addInitScript(watchTimers, TIMERS_KEY)
    return new PageWatch(page, await page.context().newCDPSession(page))
  }

  private constructor(
    page: Page,
    readonly session: CDPSession,
  ) {
    page.on('request', (request) => DRAWING_REQUESTS.has(request.resourceType()) && this.#requests.add(request))
    page.on('requestfinished', (request) => this.#requests.delete(request))
    page.on('requestfailed', (request) => this.#requests.delete(request))
    page.on('websocket', () => {
      this.#hasSocket = true
    })
  }

  /**
   * Waits until the page is loaded, expects nothing and has stopped changing, or until `isOver`.
   * False if it still has work to do.
   */
  async settle(deadlines: { loading: number; scripts: number }, isOver = () => false): Promise<boolean> {
    let quietSince = Number.POSITIVE_INFINITY
    let elements = 0
    for (;;) {
      const [seen, timers] = await acrossNavigations(() => this.#look())
      const now = performance.now()
      this.sawScripts ||= seen.active || timers.some(({ everSet }) => everSet)
      const deadline = seen.loaded ? deadlines.scripts : deadlines.loading
      const busy = this.#isBusy(seen, timers, deadline - now)
      if (busy || seen.elements !== elements) quietSince = now
      elements = seen.elements
      const isQuiet = !busy && (!this.sawScripts || now - quietSince >= QUIET_MS)
      if (isQuiet || now >= deadline || isOver()) return !busy && timers.every(({ next }) => next === null)
      await sleep(POLL_MS)
    }
  }

  #isBusy(seen: Glance, timers: Timers[], timeLeft: number): boolean {
    if (!seen.loaded || (this.sawScripts && this.#requests.size > 0)) return true
    if (timers.some(({ next }) => next !== null && next < timeLeft)) return true
    // Clocks, carousels and sockets never end, so they are worth waiting for only while there is no field at all.
    return seen.fields === 0 && (this.#hasSocket || timers.some(({ repeating }) => repeating))
  }

  async #look(): Promise<[Glance, Timers[]]> {
    const seen = await evaluateIsolated<Glance>(this.session, `(${glance})(${POLL_MS})`)
    // The page can break what runs among its own scripts. That costs no more than the wait for its timers.
    const timers = await evaluate<Timers[]>(this.session, `(${timersOfFrames})('${TIMERS_KEY}')`).catch(() => [])
    return [seen, timers.filter(Boolean)]
  }
}
