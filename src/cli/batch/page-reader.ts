import type { Browser } from 'playwright-core'
import type { PageSchema } from '../../schema/page-schema.ts'
import type { Browsers } from '../browser/browsers.ts'
import { NoBrowserError } from '../browser/browsers.ts'
import { checkResponse } from '../browser/check-response.ts'
import { type ReadSettings, readWhenDrawn } from '../browser/read-when-drawn.ts'
import { closeTab, openTab, whileAlive } from '../browser/tab.ts'
import { loadSavedPage } from '../saved/load-saved-page.ts'
import { type OfflineTab, openOfflineTab } from '../saved/offline-tab.ts'
import { withoutRoutedOrigin } from '../saved/saved-page.ts'
import { failedSchema } from './failed-schema.ts'

/** A new tab costs several readings, but an old one gathers memory in the browser and in Playwright. */
const PAGES_PER_TAB = 50

/** Reads pages by address, any number at once. Whatever goes wrong with one page is in its schema's `error`. */
export class PageReader {
  #idleTabs: OfflineTab[] = []

  constructor(
    private readonly browsers: Browsers,
    private readonly settings: ReadSettings,
  ) {}

  async read(address: string): Promise<PageSchema> {
    try {
      const url = new URL(address)
      if (url.protocol === 'file:') return await this.#readSaved(url)
      if (/^https?:$/.test(url.protocol)) return await this.#readLive(url)
      throw new Error('Only files and http or https addresses can be read.')
    } catch (error) {
      if (error instanceof NoBrowserError) throw error
      return failedSchema(address, error as Error)
    }
  }

  #readLive(url: URL): Promise<PageSchema> {
    return this.#withBrowser('open', async (browser) => {
      const tab = await openTab(browser)
      const load = async () =>
        checkResponse(await tab.page.goto(url.href, { waitUntil: 'domcontentloaded', timeout: 0 }))
      return whileAlive(tab.page, this.settings.timeout, () => readWhenDrawn(tab, load, this.settings)).finally(() =>
        closeTab(tab),
      )
    })
  }

  async #readSaved(file: URL): Promise<PageSchema> {
    const saved = await loadSavedPage(file)
    return this.#withBrowser('none', async (browser) => {
      this.#idleTabs = this.#idleTabs.filter(({ page }) => !page.isClosed())
      const tab = this.#idleTabs.pop() ?? (await openOfflineTab(browser))
      let reusable = false
      try {
        const read = () => readWhenDrawn(tab, () => tab.show(saved), this.settings, saved.address)
        const schema = await whileAlive(tab.page, this.settings.timeout, read)
        // Scripts leave storage, timers and unload handlers behind, and the next page must meet none of them.
        reusable = !tab.watch.sawScripts && tab.pagesShown < PAGES_PER_TAB
        return { ...withoutRoutedOrigin(schema), ...(saved.address !== file.href && { url: file.href }) }
      } finally {
        if (reusable) this.#idleTabs.push(tab)
        else await closeTab(tab)
      }
    })
  }

  /** A browser that dies takes every open page with it, so each gets one more try in a new one. */
  async #withBrowser(network: 'open' | 'none', read: (browser: Browser) => Promise<PageSchema>): Promise<PageSchema> {
    const browser = await this.browsers.get(network)
    return read(browser).catch(async (error) => {
      if (browser.isConnected()) throw error
      return read(await this.browsers.get(network))
    })
  }
}
