import { chromium, type Page } from 'playwright-core'
import { launchOptions, UNATTENDED } from '../../src/cli/browser/launch-options.ts'
import { VIEWPORT } from '../../src/page/viewport.ts'
import { pageOf } from './inputs.ts'

/** Draws a form with that many fields in a page of its own, so that every reading is cold. */
export type OnFreshPage = <Result>(fields: number, use: (page: Page) => Promise<Result>) => Promise<Result>

/** Runs `work` with a Chromium that reaches no network. */
export async function inBrowser<Result>(work: (onFreshPage: OnFreshPage) => Promise<Result>) {
  const browser = await chromium.launch(launchOptions('none', UNATTENDED))
  const onFreshPage: OnFreshPage = async (fields, use) => {
    const page = await browser.newPage({ viewport: VIEWPORT })
    await page.setContent(pageOf(fields))
    await page.evaluate('new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))')
    return use(page).finally(() => page.close())
  }
  return work(onFreshPage).finally(() => browser.close())
}
