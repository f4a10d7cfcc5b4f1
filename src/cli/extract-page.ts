import type { Page } from 'playwright-core'
import { InputError } from '../schema/input-error.ts'
import type { PageSchema } from '../schema/page-schema.ts'
import { METHODS, type Method } from '../schema/vocabulary.ts'
import { INSIDE_SHARE, readDocument } from './browser/read-document.ts'
import { whileAlive } from './browser/tab.ts'

/** Named by its shape, because the `Page` types of two Playwright releases do not fit each other. */
export interface PlaywrightPage {
  context(): { newCDPSession(page: never): Promise<unknown> }
}

export interface ExtractOptions {
  method?: Method
  /** Positions of forms to take for search forms, whatever the classifier says. */
  searchForms?: number[]
  /** The address to report and to resolve actions against, for a page that is shown under another. */
  url?: string
  /** Opens folded panels and closed lists, reads what they hold, and closes them again. */
  lookInside?: boolean
  /** Seconds after which a page that hangs is given up. 30 unless given. */
  timeout?: number
}

/** Reads the forms of a Playwright page in Chromium as it stands now. Only `lookInside` touches the page. */
export async function extract(
  target: PlaywrightPage,
  { timeout = 30, lookInside, ...options }: ExtractOptions = {},
): Promise<PageSchema> {
  if (typeof target?.context !== 'function') throw new InputError('extract() takes a Playwright page.')
  if (options.method && !METHODS.includes(options.method)) {
    throw new InputError(`There is no method "${options.method}". Choose from ${METHODS.join(', ')}.`)
  }
  const page = target as Page
  return whileAlive(page, timeout, async () => {
    const session = await page.context().newCDPSession(page)
    const insideMs = lookInside ? timeout * 1000 * INSIDE_SHARE : undefined
    return readDocument(session, options, insideMs).finally(() => session.detach().catch(() => {}))
  })
}
