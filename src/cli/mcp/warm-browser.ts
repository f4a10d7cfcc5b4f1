import type { Browser } from 'playwright-core'
import type { Browsers } from '../browser/browsers.ts'
import { proxyReaching } from '../browser/cut-off-tab.ts'
import { closeTab, openPage } from '../browser/tab.ts'
import { PlaywrightTab, type ShownForm } from '../search/playwright-tab.ts'
import type { Tabs } from '../search/tabs.ts'
import type { AllowedHosts } from './allowed-hosts.ts'
import { ReusablePage } from './reusable-page.ts'

const MOST_IDLE = 12
const IDLE_MS = 120_000

/** A page between two calls. */
interface Idle {
  used: ReusablePage
  origin?: string
  form?: ShownForm
  wiped?: Promise<boolean>
  timer: NodeJS.Timeout
}

/** Keeps a browser running with one unused tab, and the tabs of the last sites, so that a call waits for none of them. */
export class WarmBrowser {
  #spare?: Promise<ReusablePage | undefined>
  readonly #idle = new Set<Idle>()

  constructor(
    private readonly browsers: Browsers,
    private readonly hosts?: AllowedHosts,
  ) {}

  /** If no browser starts, the next call will say why. */
  warm(): void {
    this.#spare ??= this.browsers.use('open', (browser) => this.#open(browser)).catch(() => undefined)
  }

  /** The runner leaves a sign-in or a challenge open for a person, and here there is none. */
  async use<Result>(work: (tabs: Tabs) => Promise<Result>): Promise<Result> {
    const taken = new Map<ReusablePage, PlaywrightTab | undefined>()
    try {
      return await this.browsers.use('open', (browser) =>
        work(async (options, address) => {
          const shown = this.#takeIdle(
            ({ form, used }) => form?.address === address && form.arrival.url === used.page.url(),
          )
          const used = shown?.used ?? (await this.#takeWiped(address)) ?? (await this.#takeNew(browser))
          taken.set(used, undefined)
          const tab = await PlaywrightTab.on(used.page, options)
          tab.untouchedForm = shown?.form
          taken.set(used, tab)
          return tab
        }),
      )
    } finally {
      for (const [used, tab] of taken) {
        tab?.release()
        this.#keep(used, tab?.untouchedForm)
      }
      this.warm()
    }
  }

  #keep(used: ReusablePage, form?: ShownForm): void {
    const idle: Idle = { used, form, origin: used.origin, timer: setTimeout(() => this.#drop(idle), IDLE_MS).unref() }
    this.#idle.add(idle)
    if (!form) idle.wiped = used.wipe()
    idle.wiped?.then((isWiped) => isWiped || this.#drop(idle))
    for (const old of [...this.#idle].slice(0, -MOST_IDLE)) this.#drop(old)
  }

  #drop(idle: Idle): void {
    clearTimeout(idle.timer)
    if (this.#idle.delete(idle)) closeTab(idle.used)
  }

  #takeIdle(fits: (idle: Idle) => boolean): Idle | undefined {
    const idle = [...this.#idle].find((it) => fits(it) && !it.used.page.isClosed())
    if (idle) this.#idle.delete(idle)
    clearTimeout(idle?.timer)
    return idle
  }

  async #takeWiped(address: string): Promise<ReusablePage | undefined> {
    const wanted = URL.parse(address)?.origin ?? null
    const idle = this.#takeIdle(({ origin, wiped }) => origin === wanted && wiped !== undefined)
    if (await idle?.wiped) return idle?.used
    if (idle) closeTab(idle.used)
  }

  async #takeNew(browser: Browser): Promise<ReusablePage> {
    const spare = this.#spare
    this.#spare = undefined
    const used = await spare
    return used && !used.page.isClosed() ? used : this.#open(browser)
  }

  async #open(browser: Browser): Promise<ReusablePage> {
    const { storageState } = this.browsers
    const proxy = this.hosts && proxyReaching(this.hosts.patterns)
    return new ReusablePage(await openPage(browser, { storageState, proxy }), storageState)
  }
}
