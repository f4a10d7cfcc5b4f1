import type { Browser, BrowserContextOptions, Page } from 'playwright-core'
import { VIEWPORT } from '../../page/viewport.ts'
import { PageWatch } from './page-watch.ts'
import { Secrets } from './secrets.ts'
import type { StorageState } from './storage-state.ts'

/** A page in a browser context of its own, so that it shares no cookies, storage or process with another. */
export interface IsolatedPage {
  page: Page
  watch: PageWatch
  /** The sign-in that it was opened with. */
  storageState?: StorageState
}

/** The one page of a new context. */
export async function openPage(browser: Browser, options: BrowserContextOptions = {}): Promise<Page> {
  const context = await browser.newContext({
    viewport: VIEWPORT,
    acceptDownloads: false,
    serviceWorkers: 'block',
    ...options,
  })
  const page = await context.newPage()
  context.on('page', (popup) => popup.close().catch(() => {}))
  return page
}

export async function openTab(
  browser: Browser,
  options: BrowserContextOptions & Pick<IsolatedPage, 'storageState'> = {},
): Promise<IsolatedPage> {
  const page = await openPage(browser, options)
  return { page, watch: await PageWatch.start(page), storageState: options.storageState }
}

export const secretsOf = async ({ page, storageState }: IsolatedPage): Promise<Secrets> =>
  new Secrets(storageState, storageState && (await page.context().cookies()))

/** A tab that is already gone needs no closing. */
export const closeTab = ({ page }: Pick<IsolatedPage, 'page'>) =>
  page
    .context()
    .close()
    .catch(() => {})

/** Rejects when the tab crashes or closes, or when the time is up. Calls into such a tab may never answer. */
export async function whileAlive<Result>(page: Page, seconds: number, work: () => Promise<Result>): Promise<Result> {
  let fail = (_: string) => {}
  const failure = new Promise<never>((_, reject) => {
    fail = (message) => reject(new Error(message))
  })
  const crashed = () => fail('The page crashed the browser tab.')
  const closed = () => fail('The browser tab was closed.')
  const timer = setTimeout(fail, seconds * 1000, `The page was not read within ${seconds} s, the time limit.`)
  page.on('crash', crashed).on('close', closed)
  try {
    return await Promise.race([work(), failure])
  } finally {
    clearTimeout(timer)
    page.off('crash', crashed).off('close', closed)
  }
}
