import type { Browser, BrowserContext, BrowserContextOptions } from 'playwright-core'
import type { RunOptions } from '../../run/site-run.ts'
import { openPage } from '../browser/tab.ts'
import { PlaywrightTab } from './playwright-tab.ts'

/** Gives a tab for the site at this address. */
export type Tabs = (options: RunOptions, address: string) => Promise<PlaywrightTab>

export const tabsOfContext =
  (context: BrowserContext): Tabs =>
  async (options) => {
    const page = await context.newPage()
    return PlaywrightTab.on(page, options, () => page.close())
  }

/** Each site has a context of its own, so that none shares cookies, or waits for a connection, with another. */
export const tabsOfBrowser =
  (browser: Browser, settings: BrowserContextOptions = {}): Tabs =>
  async (options) => {
    const page = await openPage(browser, settings)
    return PlaywrightTab.on(page, options, () => page.context().close())
  }
