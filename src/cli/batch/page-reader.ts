import { type Browsers, NoBrowserError } from '../browser/browsers.ts'
import { inNewTab, visit } from '../browser/live-page.ts'
import type { ReadSettings } from '../browser/read-when-drawn.ts'
import { closeTab, type IsolatedPage, whileAlive } from '../browser/tab.ts'
import type { PageOutcome } from '../output/progress.ts'
import { loadSavedPage } from '../saved/load-saved-page.ts'
import { type OfflineTab, openOfflineTab } from '../saved/offline-tab.ts'
import { withoutRoutedOrigin } from '../saved/saved-page.ts'
import type { Job } from './job.ts'

/** A new tab costs several readings, but an old one gathers memory in the browser and in Playwright. */
const PAGES_PER_TAB = 50

/** Reads pages by address, any number at once. Whatever goes wrong with one page is in its `error`. */
export class PageReader<Page extends PageOutcome> {
  #idleTabs: OfflineTab[] = []

  constructor(
    private readonly browsers: Browsers,
    private readonly settings: ReadSettings,
    private readonly job: Job<Page>,
  ) {}

  async read(address: string): Promise<Page> {
    try {
      const url = new URL(address)
      if (url.protocol === 'file:') return await this.#readSaved(url)
      if (/^https?:$/.test(url.protocol)) return await this.#readLive(url)
      throw new Error('Only files and http or https addresses can be read.')
    } catch (error) {
      if (error instanceof NoBrowserError) throw error
      return this.job.failed(address, error as Error)
    }
  }

  #readLive(url: URL): Promise<Page> {
    const read = (tab: IsolatedPage) => visit(tab, url.href, (load) => this.job.read(tab, load, url))
    return inNewTab(this.browsers, this.settings, read, this.job.formsOf)
  }

  async #readSaved(file: URL): Promise<Page> {
    const saved = await loadSavedPage(file)
    return this.browsers.use('none', async (browser) => {
      this.#idleTabs = this.#idleTabs.filter(({ page }) => !page.isClosed())
      const tab = this.#idleTabs.pop() ?? (await openOfflineTab(browser))
      let reusable = false
      try {
        const read = () => this.job.read(tab, () => tab.show(saved), file, saved)
        const page = await whileAlive(tab.page, this.settings.timeout, read)
        // Scripts leave storage, timers and unload handlers behind, and the next page must meet none of them.
        reusable = !tab.watch.sawScripts && tab.pagesShown < PAGES_PER_TAB
        return { ...withoutRoutedOrigin(page), ...(saved.address !== file.href && { url: file.href }) }
      } finally {
        if (reusable) this.#idleTabs.push(tab)
        else await closeTab(tab)
      }
    })
  }
}
