import { onTestFinished } from 'vitest'
import type * as Api from '../../src/cli/index.ts'
import { useBrowser } from './browser.ts'

/** The built Node API. */
export const api: typeof Api = await import(new URL('../../dist/cli/index.js', import.meta.url).href)

export const titlesOf = ({ records }) => records.map(({ title }) => title)

/** Searches through the built API, in one browser for the test file. */
export function useSearching() {
  const { browser, newPage } = useBrowser()

  /** One site's answer, with its titles and its conditions by label. */
  async function ask(source, values, options: Api.SearchOptions = {}) {
    const found = await api.search(browser(), source.origin ?? source, values, { pages: 9, timeout: 20, ...options })
    const [site] = found.sites
    const conditions = Object.fromEntries(site.plan.map((it: { label: string }) => [it.label, it]))
    return { ...site, records: found.records, titles: titlesOf(found), conditions }
  }

  /** The schema of a site's first page, as if it had been saved earlier. */
  async function saved({ origin }) {
    const page = await newPage()
    await page.goto(origin)
    return api.extract(page)
  }

  async function newContext() {
    const context = await browser().newContext()
    onTestFinished(() => context.close())
    return context
  }

  return { ask, saved, browser, newPage, newContext }
}
