import type { PageSchema } from '../../schema/page-schema.ts'
import type { Method } from '../../schema/vocabulary.ts'
import { INSIDE_SHARE, readDocument, untilParsed } from './read-document.ts'
import { type IsolatedPage, secretsOf } from './tab.ts'

export interface ReadSettings {
  method?: Method
  /** Seconds for one page in all. */
  timeout: number
  /** The most seconds to wait, once it is parsed, for a page that is still at work. */
  wait: number
  /** Whether a live page's search forms are rehearsed. */
  rehearsal: boolean
  /** Whether folded panels and closed lists are opened for the reading. */
  lookInside?: boolean
}

/** Waiting stops early enough to leave the rest of the time limit for the reading itself. */
const WAITING_SHARE = 2 / 3
/** Labels are paired by layout, so styles and fonts get this long however short the wait for scripts is. */
const LOADING_SECONDS = 5

/** Loads a page and lets it draw itself. Returns whether it came to rest in time. */
export async function untilDrawn(
  { watch }: IsolatedPage,
  load: () => Promise<void>,
  { timeout, wait }: ReadSettings,
): Promise<boolean> {
  const lastMoment = performance.now() + timeout * 1000 * WAITING_SHARE
  await load()
  await untilParsed(watch.session)
  const after = (seconds: number) => Math.min(lastMoment, performance.now() + seconds * 1000)
  return watch.settle({ loading: after(Math.max(wait, LOADING_SECONDS)), scripts: after(wait) })
}

/** To be called after a reading, which would else be of the browser's own error page. */
export function refuseErrorPage({ page }: IsolatedPage): void {
  if (page.url().startsWith('chrome-error:')) throw new Error('The page went on to an address that did not load.')
}

/** Loads a page, lets it draw itself, and reads it. `url` is the address to report in place of the tab's. */
export async function readWhenDrawn(
  tab: IsolatedPage,
  load: () => Promise<void>,
  settings: ReadSettings,
  url?: string,
): Promise<PageSchema> {
  const { method, timeout, lookInside } = settings
  const start = performance.now()
  const settled = await untilDrawn(tab, load, settings)
  const left = start + timeout * 1000 - performance.now()
  const schema = await readDocument(tab.watch.session, { method, url }, lookInside ? left * INSIDE_SHARE : undefined)
  refuseErrorPage(tab)
  if (!settled && !schema.forms.length) {
    schema.warnings.push('The page was still at work when it was read. If a form is missing, raise --wait.')
  }
  return (await secretsOf(tab)).withholdFrom(schema)
}
