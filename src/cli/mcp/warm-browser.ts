import type { Browser, Page } from 'playwright-core'
import type { Browsers } from '../browser/browsers.ts'
import { proxyReaching } from '../browser/cut-off-tab.ts'
import { closeTab, openPage } from '../browser/tab.ts'
import { PlaywrightTab } from '../search/playwright-tab.ts'
import type { Tabs } from '../search/tabs.ts'
import type { AllowedHosts } from './allowed-hosts.ts'

/** Keeps a browser running with one unused tab, so that a call waits for neither. No tab serves twice. */
export class WarmBrowser {
  #spare?: Promise<Page | undefined>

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
    const pages: Page[] = []
    try {
      return await this.browsers.use('open', (browser) =>
        work(async (options) => {
          const page = await this.#take(browser)
          pages.push(page)
          return PlaywrightTab.on(page, options)
        }),
      )
    } finally {
      Promise.all(pages.map((page) => closeTab({ page }))).then(() => this.warm())
    }
  }

  async #take(browser: Browser): Promise<Page> {
    const spare = this.#spare
    this.#spare = undefined
    const page = await spare
    return page && !page.isClosed() ? page : this.#open(browser)
  }

  #open(browser: Browser): Promise<Page> {
    const proxy = this.hosts && proxyReaching(this.hosts.patterns)
    return openPage(browser, { storageState: this.browsers.storageState, proxy })
  }
}
