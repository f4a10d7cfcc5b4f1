import type { Browser, BrowserContext, BrowserContextOptions, Page } from 'playwright-core'
import type { Assignments } from '../../query/input/read-assignments.ts'
import { failureText } from '../../run/failure.ts'
import { readShownPages } from '../../run/run-sites.ts'
import type { RunOptions } from '../../run/site-run.ts'
import { InputError } from '../../schema/input-error.ts'
import type { ResultPage, ResultRecord } from '../../schema/results.ts'
import type { Search } from '../../schema/search.ts'
import { FORMAT_VERSION } from '../../schema/vocabulary.ts'
import type { PlaywrightPage } from '../extract-page.ts'
import { newRows, type SiteRecord } from './new-rows.ts'
import { PlaywrightTab } from './playwright-tab.ts'
import { type RowStream, rowStream } from './row-stream.ts'
import { SHOWN_PAGE, searchSources } from './search-sources.ts'
import { isInterface, type SearchSource } from './sources.ts'
import { type Tabs, tabsOfBrowser, tabsOfContext } from './tabs.ts'

/** A Playwright page, context or browser, named by its shape as `PlaywrightPage` is. */
export type SearchTarget = PlaywrightPage | { newPage(): Promise<unknown> }

export interface ReadResultsOptions extends Pick<RunOptions, 'pages' | 'signal' | 'allows'> {
  /** Seconds that one page may take. 30 unless given. */
  timeout?: number
}

export interface SearchOptions extends ReadResultsOptions {
  /** With a browser: Playwright's options for each site's context, such as `storageState`. */
  context?: object
}

/** A site failed while its rows were being streamed. */
export class SearchError extends Error {}

function runOptionsOf({ pages, timeout = 30, signal, allows }: ReadResultsOptions, stopped: AbortSignal): RunOptions {
  if (pages !== undefined && !(pages >= 1 && Math.floor(pages) === pages))
    throw new InputError('pages must be a whole number from 1 up.')
  if (!(timeout > 0 && timeout <= 86_400)) throw new InputError('timeout must be seconds, above 0 and up to 86400.')
  return { pages, timeoutMs: timeout * 1000, allows, signal: signal ? AbortSignal.any([signal, stopped]) : stopped }
}

const has = (target: unknown, method: string): boolean => typeof Object(target)[method] === 'function'

function tabsOf(target: SearchTarget, sources: SearchSource[], context?: object): Tabs {
  if (has(target, 'newContext')) return tabsOfBrowser(target as Browser, context as BrowserContextOptions)
  if (has(target, 'newPage')) return tabsOfContext(target as BrowserContext)
  if (!has(target, 'context')) throw new InputError('search() takes a Playwright page, context or browser.')
  if (sources.flatMap((source): unknown => (isInterface(source) ? source.sites : source)).length > 1)
    throw new InputError('A page searches one site. For several, give its context.')
  return (options) => PlaywrightTab.on(target as Page, options)
}

/** Searches sites and merges their rows. With a page and no source, it uses the form that the page shows. */
export function search(
  target: SearchTarget,
  sources: SearchSource | SearchSource[],
  values: Assignments = {},
  options: SearchOptions = {},
): RowStream<SiteRecord, Search> {
  return rowStream(
    async (emit, stopped) => {
      const given = [sources].flat()
      const newOf = newRows()
      const tabs = tabsOf(target, given, options.context)
      return searchSources(tabs, given.length || !has(target, 'context') ? given : [SHOWN_PAGE], values, {
        ...runOptionsOf(options, stopped),
        report: (...report) => emit(newOf(...report)),
      })
    },
    ({ sites }) => {
      const failures = sites.flatMap(({ url, reason }) => (reason ? `${url}: ${reason}` : []))
      return failures.length ? new SearchError(failures.join('\n')) : undefined
    },
  )
}

/** Reads the records that a page shows, once it has drawn them. With `pages`, it goes on to the following ones. */
export function readResults(
  target: PlaywrightPage,
  options: ReadResultsOptions = {},
): RowStream<ResultRecord, ResultPage> {
  return rowStream(
    async (emit, stopped) => {
      if (!has(target, 'context')) throw new InputError('readResults() takes a Playwright page.')
      const runOptions = runOptionsOf({ ...options, pages: options.pages ?? 1 }, stopped)
      const tab = await PlaywrightTab.on(target as Page, runOptions)
      const url = (target as Page).url()
      let count = 0
      const { records, total, more, failure } = await readShownPages(tab, {
        ...runOptions,
        report({ records }) {
          emit(records.slice(count))
          count = records.length
        },
      }).finally(() => tab.release())
      const next = more?.selector ? { url: more.url, selector: more.selector } : null
      return {
        formatVersion: FORMAT_VERSION,
        url,
        records,
        total,
        next,
        ...(failure && { error: failureText(failure, 'en') }),
      }
    },
    ({ error }) => (error ? new SearchError(error) : undefined),
  )
}
