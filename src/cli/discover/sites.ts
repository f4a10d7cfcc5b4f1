import { setTimeout as sleep } from 'node:timers/promises'
import { fetchRobots } from './robots-file.ts'
import type { RobotsRules } from './robots-rules.ts'

/** RFC 9309 lets a copy of robots.txt serve for a day. */
const ROBOTS_LIFE_MS = 86_400_000

/** www.example.com and example.com are one site, over http and https alike. Another port is another site. */
export const siteOf = (url: string) => new URL(url).host.replace(/^www\./, '')

/** The crawl may not open this address. */
export class OffLimitsError extends Error {}

/** The sites of a crawl: what may be opened on each, and how often. */
export class Sites {
  readonly #names: string[]
  readonly #robots = new Map<string, { rules: Promise<RobotsRules>; expires: number }>()
  readonly #pace = new Map<string, { next: number; slowdown: number }>()

  constructor(
    readonly starts: string[],
    private readonly options: { delay: number; subdomains?: boolean },
    private readonly signal: AbortSignal,
  ) {
    this.#names = starts.map(siteOf)
  }

  has(url: string): boolean {
    const site = siteOf(url)
    return this.#names.some((name) => site === name || (this.options.subdomains && site.endsWith(`.${name}`)))
  }

  /** Throws unless the address is on one of the sites and its robots.txt allows it. */
  async check(url: string): Promise<void> {
    if (!this.has(url))
      throw new OffLimitsError(`It leads to ${new URL(url).host}, which is not among the given sites.`)
    if (!(await this.#robotsOf(url)).allows(url)) throw new OffLimitsError('robots.txt forbids it.')
  }

  /** Waits for the site's next free moment: --delay apart, or further if robots.txt or the server asks. */
  async awaitTurn(url: string): Promise<void> {
    const seconds = Math.max(this.options.delay, (await this.#robotsOf(url)).crawlDelay)
    const pace = this.#paceOf(url)
    while (performance.now() < pace.next) {
      await sleep(Math.min(1000, pace.next - performance.now()), undefined, { signal: this.signal })
    }
    pace.next = performance.now() + 1000 * Math.max(seconds, pace.slowdown)
  }

  /** For a server that says it is overloaded. */
  slowDown(url: string): void {
    const pace = this.#paceOf(url)
    pace.slowdown = Math.min(60, 2 * Math.max(1, this.options.delay, pace.slowdown))
    pace.next = Math.max(pace.next, performance.now() + 1000 * pace.slowdown)
  }

  #paceOf(url: string) {
    const pace = this.#pace.get(siteOf(url)) ?? { next: 0, slowdown: 0 }
    this.#pace.set(siteOf(url), pace)
    return pace
  }

  #robotsOf(url: string) {
    const { origin } = new URL(url)
    let copy = this.#robots.get(origin)
    if (!copy || copy.expires < Date.now()) {
      copy = { rules: fetchRobots(origin), expires: Date.now() + ROBOTS_LIFE_MS }
      this.#robots.set(origin, copy)
    }
    return copy.rules
  }
}
