import { join } from 'node:path'
import type { PageSchema } from '../../schema/page-schema.ts'
import { type Browsers, gist, NoBrowserError } from '../browser/browsers.ts'
import { inNewTab, visit } from '../browser/live-page.ts'
import { type ReadSettings, readWhenDrawn } from '../browser/read-when-drawn.ts'
import { closeTab, type Tab, whileAlive } from '../browser/tab.ts'
import { systemCause } from '../files.ts'
import { loadSavedPage } from '../saved/load-saved-page.ts'
import { type OfflineTab, openOfflineTab } from '../saved/offline-tab.ts'
import { withoutRoutedOrigin } from '../saved/saved-page.ts'
import { saveScreenshot, screenshotName } from '../screenshot/save-screenshot.ts'
import { failedSchema } from './failed-schema.ts'

/** A new tab costs several readings, but an old one gathers memory in the browser and in Playwright. */
const PAGES_PER_TAB = 50

/** Reads pages by address, any number at once. Whatever goes wrong with one page is in its schema's `error`. */
export class PageReader {
  #idleTabs: OfflineTab[] = []

  constructor(
    private readonly browsers: Browsers,
    private readonly settings: ReadSettings & { screenshot?: string },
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
    const read = (tab: Tab) => this.#readTab(tab, url, () => visit(tab, url.href))
    return inNewTab(this.browsers, this.settings, read, ({ forms }) => forms)
  }

  async #readTab(tab: Tab, input: URL, load: () => Promise<void>, url?: string): Promise<PageSchema> {
    const { method, screenshot } = this.settings
    const schema = await readWhenDrawn(tab, load, this.settings, url)
    if (screenshot) {
      await saveScreenshot(tab, { method, url }, join(screenshot, screenshotName(input))).catch((error) => {
        schema.error = `The screenshot was not saved: ${systemCause(error) ?? gist(error)}`
      })
    }
    return schema
  }

  async #readSaved(file: URL): Promise<PageSchema> {
    const saved = await loadSavedPage(file)
    return this.browsers.use('none', async (browser) => {
      this.#idleTabs = this.#idleTabs.filter(({ page }) => !page.isClosed())
      const tab = this.#idleTabs.pop() ?? (await openOfflineTab(browser))
      let reusable = false
      try {
        const read = () => this.#readTab(tab, file, () => tab.show(saved), saved.address)
        const schema = await whileAlive(tab.page, this.settings.timeout, read)
        // Scripts leave storage, timers and unload handlers behind, and the next page must meet none of them.
        reusable = !tab.watch.sawScripts && tab.pagesShown < PAGES_PER_TAB
        schema.warnings.push(...(saved.warnings ?? []))
        return { ...withoutRoutedOrigin(schema), ...(saved.address !== file.href && { url: file.href }) }
      } finally {
        if (reusable) this.#idleTabs.push(tab)
        else await closeTab(tab)
      }
    })
  }
}
