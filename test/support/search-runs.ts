import { afterAll, beforeAll, vi } from 'vitest'
import { planAssignments } from '../../src/query/input/plan-assignments.ts'
import { siteOf } from '../../src/query/site-of.ts'
import { extractFrom } from './browser.ts'
import { ExtensionBrowser } from './extension.ts'
import { searchFrom, storedStates } from './merged-table.ts'
import { openWorkbench } from './workbench.ts'

export const LOOPBACK = 'http://127.0.0.1/*'

/** The built extension with access to loopback, and a page of its own from which searches are handed to its background. */
export function useSearchRuns() {
  const own = {} as { browser: ExtensionBrowser; view }
  beforeAll(async () => {
    own.browser = await ExtensionBrowser.launch()
    await own.browser.consentTo(LOOPBACK)
    own.view = await openWorkbench(own.browser)
    // The tests look into a tab after its search.
    await (await own.browser.worker()).evaluate(() => {
      globalThis.chrome.tabs.remove = async () => {}
    })
  })
  afterAll(() => own.browser?.close())

  /** Reads a page's form as the library would have saved it. */
  async function save(url: string) {
    const page = await own.browser.open(url)
    await page.locator('input,select').first().waitFor({ state: 'attached' })
    const site = siteOf(await extractFrom(page, { searchForms: [0] }))
    await page.close()
    return site
  }

  /** Searches through the page. Gives the tab, and 'searched' or what stopped it. These pages show no results. */
  async function search(site, values) {
    const [{ plan }] = planAssignments(site, values)
    const opened = own.browser.context.waitForEvent('page')
    await searchFrom(own.view, [{ site, plan: { ...plan, replay: 'browser' } }])
    const ended = async () => (await storedStates(own.view)).find(({ status }) => /ok|empty|failed/.test(status))
    const { failure } = await vi.waitUntil(ended, { timeout: 90_000, interval: 100 })
    return { tab: await opened, outcome: !failure || failure.code === 'no-answer' ? 'searched' : [failure] }
  }

  return { own, save, search }
}
