import type { Browser, Route } from 'playwright-core'
import { removeWebRtc, stayOnPage } from '../browser/page-scripts.ts'
import { openTab, type Tab } from '../browser/tab.ts'
import type { SavedPage } from './saved-page.ts'

/** Catches what routing never sees (sockets, preconnects, workers), in a remote browser too. No such host can exist. */
const DEAD_PROXY = { server: 'http://offline.invalid', bypass: '<-loopback>' }

/** A tab that shows saved pages, and can load nothing else. */
export interface OfflineTab extends Tab {
  show(saved: SavedPage): Promise<void>
  pagesShown: number
}

export async function openOfflineTab(browser: Browser): Promise<OfflineTab> {
  const tab = await openTab(browser, { proxy: DEAD_PROXY })
  const { page } = tab
  let current: SavedPage | undefined
  let documentIsDue = false

  async function answer(route: Route): Promise<void> {
    const request = route.request()
    if (request.isNavigationRequest() && request.frame() === page.mainFrame()) {
      // "No content" leaves the document as it is, where a refusal would show an error page.
      const response = documentIsDue ? current?.document : { status: 204 }
      documentIsDue = false
      return route.fulfill(response)
    }
    const resource = await current?.resource(new URL(request.url()), request.resourceType())
    return resource ? route.fulfill(resource) : refuse(route)
  }

  const refuse = (route: Route) => route.abort('aborted').catch(() => {})
  await page.context().addInitScript(`(${removeWebRtc})(); (${stayOnPage})()`)
  await page.context().route('**', (route) => answer(route).catch(() => refuse(route)))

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
