import { afterAll, beforeAll, vi } from 'vitest'
import { planAssignments } from '../../src/query/input/plan-assignments.ts'
import { siteOf } from '../../src/query/site-of.ts'
import { extractFrom } from './browser.ts'
import { ExtensionBrowser } from './extension.ts'

export const LOOPBACK = 'http://127.0.0.1/*'

/** The built extension with access to loopback, and a page of its own from which searches are handed to its background. */
export function useSearchRuns() {
  const own = {} as { browser: ExtensionBrowser; view }
  beforeAll(async () => {
    own.browser = await ExtensionBrowser.launch()
    await own.browser.consentTo(LOOPBACK)
    own.view = await own.browser.open('src/extension/popup/index.html')
    await own.view.evaluate((origin) => globalThis.chrome.permissions.request({ origins: [origin] }), LOOPBACK)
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

  /** Starts a search that goes through the page, and returns the tab that it opens. */
  async function start(site, values, patienceMs = 3000) {
    const [{ plan }] = planAssignments(site, values)
    const task = { url: site.url, job: { form: site.schema, settings: plan.settings, searching: true, patienceMs } }
    const opened = own.browser.context.waitForEvent('page')
    await own.view.evaluate((tasks) => globalThis.chrome.runtime.sendMessage({ type: 'search-start', tasks }), {
      'search test': task,
    })
    return opened
  }

  async function ending() {
    const record = () =>
      own.view.evaluate(async () => (await globalThis.chrome.storage.session.get('search test'))['search test'])
    await vi.waitUntil(async () => !(await record()).task, { timeout: 90_000, interval: 100 })
    const { status, problems } = await record()
    return problems ?? status
  }

  /** The tab, and 'searched' or what stopped the search. */
  async function search(site, values, patienceMs?: number) {
    const tab = await start(site, values, patienceMs)
    return { tab, outcome: await ending() }
  }

  return { own, save, start, ending, search }
}
