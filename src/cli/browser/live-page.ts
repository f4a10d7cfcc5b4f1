import type { Form } from '../../schema/page-schema.ts'
import { Recording } from '../rehearsal/recording.ts'
import { rehearse } from '../rehearsal/rehearse.ts'
import type { Browsers } from './browsers.ts'
import type { ReadSettings } from './read-when-drawn.ts'
import { HOW_TO_SIGN_IN, refuseSignInPage } from './sign-in.ts'
import { closeTab, type IsolatedPage, openTab, whileAlive } from './tab.ts'

/** The server answered, but with no web page. */
export class NoPageError extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message)
  }
}

/**
 * Does some work in a tab that may reach the network, within a time limit, and closes the tab.
 * The forms that `formsOf` picks from the result are then rehearsed, within a limit as long.
 */
export function inNewTab<Result>(
  browsers: Browsers,
  settings: ReadSettings,
  work: (tab: IsolatedPage) => Promise<Result>,
  formsOf: (result: Result) => Form[],
) {
  return browsers.use('open', async (browser) => {
    const tab = await openTab(browser, { storageState: browsers.storageState })
    const recording = new Recording(tab.page)
    try {
      const result = await whileAlive(tab.page, settings.timeout, () => work(tab))
      if (settings.rehearsal) await rehearse(formsOf(result), tab.page, recording, settings)
      return result
    } finally {
      await closeTab(tab)
    }
  })
}

/** Has `read` load an address and read it. Throws unless that gave the web page that was asked for. */
export async function visit<Result>(
  tab: IsolatedPage,
  url: string,
  read: (load: () => Promise<void>) => Promise<Result>,
): Promise<Result> {
  const result = await read(() => load(tab, url))
  await refuseSignInPage(tab, url)
  return result
}

async function load({ page }: IsolatedPage, url: string): Promise<void> {
  const response = await page.goto(url, { waitUntil: 'commit', timeout: 0 })
  const status = response?.status() ?? 200
  const advice = status === 401 || status === 403 ? ` ${HOW_TO_SIGN_IN}` : ''
  if (status >= 400) throw new NoPageError(`The server answered with status ${status}.${advice}`, status)
  const type = response?.headers()['content-type']?.split(';')[0]
  if (type && !/html|xml/i.test(type)) throw new NoPageError(`The address gives ${type}, not a web page.`, status)
}
