import type { Browser } from 'playwright-core'
import { openCutOffTab, STAY } from '../browser/cut-off-tab.ts'
import { stayOnPage } from '../browser/page-scripts.ts'
import type { IsolatedPage } from '../browser/tab.ts'
import type { SavedPage } from './saved-page.ts'

/** A tab that shows saved pages, and can load nothing else. */
export interface OfflineTab extends IsolatedPage {
  show(saved: SavedPage): Promise<void>
  pagesShown: number
}

export async function openOfflineTab(browser: Browser): Promise<OfflineTab> {
  let current: SavedPage | undefined
  let documentIsDue = false
  const tab: IsolatedPage = await openCutOffTab(browser, async (request) => {
    if (!request.isNavigationRequest() || request.frame() !== page.mainFrame())
      return current?.resource(new URL(request.url()), request.resourceType())
    const reply = documentIsDue ? current?.document : STAY
    documentIsDue = false
    return reply
  })
  const { page } = tab
  await page.context().addInitScript(stayOnPage)

  const offlineTab: OfflineTab = {
    ...tab,
    pagesShown: 0,
    async show(saved) {
      current = saved
      documentIsDue = true
      offlineTab.pagesShown++
      // A script may remove itself from the document, but not from the file.
      tab.watch.sawScripts ||= /<script/i.test(saved.document.body.toString('latin1'))
      await page.goto(saved.shownAt, { waitUntil: 'commit', timeout: 0 })
    },
  }
  return offlineTab
}
