import { setTimeout as sleep } from 'node:timers/promises'
import robotsParser from 'robots-parser'

const ROBOT_NAME = 'Formlens'
const ROBOTS_TIMEOUT_MS = 15_000

/** www.example.com and example.com are one site, over http and https alike. Another port is another site. */
export const siteOf = (url: string) => new URL(url).host.replace(/^www\./, '')

/** The crawl may not open this address. */
export class OffLimitsError extends Error {}

/** The sites of a crawl: what may be opened on each, and how often. */
export class Sites {
  readonly #names: string[]
  readonly #robots = new Map<string, Promise<ReturnType<typeof robotsParser>>>()
  readonly #pace = new Map<string, { next: number; slowdown: number }>()

  constructor(
    starts: string[],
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
    if ((await this.#robotsOf(url)).isDisallowed(url, ROBOT_NAME)) throw new OffLimitsError('robots.txt forbids it.')
  }

  /** Waits for the site's next free moment: --delay apart, or further if robots.txt or the server asks. */
  async awaitTurn(url: string): Promise<void> {
    const seconds = Math.max(this.options.delay, (await this.#robotsOf(url)).getCrawlDelay(ROBOT_NAME) ?? 0)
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
    const address = `${new URL(url).origin}/robots.txt`
    const robots = this.#robots.get(address) ?? fetchRobots(address).then((text) => robotsParser(address, text))
    this.#robots.set(address, robots)
    return robots
  }
}

/**
 * As RFC 9309 has it: a missing file allows everything, and an unreachable one nothing.
 * Crawlee's own reader allows everything in both cases, and does not tell the crawl delay.
 */
async function fetchRobots(address: string): Promise<string> {
  const unreachable = (cause: string) =>
    new Error(`${address} could not be read (${cause}), so the site is left alone.`)
  try {
    const response = await fetch(address, {
      headers: { 'user-agent': ROBOT_NAME },
      signal: AbortSignal.timeout(ROBOTS_TIMEOUT_MS),
    })
    if (response.ok) return await response.text()
    // An error page that is left unread keeps its connection open, and with it the process.
    await response.body?.cancel()
    if (response.status >= 500 || response.status === 429) throw new Error(`status ${response.status}`)
    return ''
  } catch (error) {
    const { cause, message } = error as Error
    throw unreachable((cause as NodeJS.ErrnoException | undefined)?.code ?? message)
  }
}
