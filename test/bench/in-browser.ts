import { chromium, type Page } from 'playwright-core'
import { launchOptions, UNATTENDED } from '../../src/cli/browser/launch-options.ts'
import { VIEWPORT } from '../../src/page/viewport.ts'

/** Draws some HTML in a page of its own, so that every reading is cold. */
export type OnFreshPage = <Result>(html: string, use: (page: Page) => Promise<Result>) => Promise<Result>

/** Runs `work` with a Chromium that reaches no network. */
export async function inBrowser<Result>(work: (onFreshPage: OnFreshPage) => Promise<Result>) {
  const browser = await chromium.launch(launchOptions('none', UNATTENDED))
  const onFreshPage: OnFreshPage = async (html, use) => {
    const page = await browser.newPage({ viewport: VIEWPORT })
    await page.setContent(html)
    await page.evaluate('new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))')
    return use(page).finally(() => page.close())
  }
  return work(onFreshPage).finally(() => browser.close())
}
