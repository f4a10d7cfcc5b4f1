import type { Arrival } from '../page/run/protocol.ts'
import type { Plan, SitePlan } from '../query/plan/plan.ts'
import type { ResultRecord } from '../schema/results.ts'
import type { RunFailure } from './failure.ts'
import type { Tab } from './tab.ts'

/** What has been seen of one site. Each report is a new object with all that is known so far. */
export interface SiteRun {
  status: 'opening' | 'filling' | 'searching' | 'reading' | 'ok' | 'empty' | 'failed'
  /** The plan as the result page bore it out: each condition has `confirmed`, and one that is in doubt is not exact. */
  plan: Plan
  /** The rows of all the pages that were read, each once. A failure keeps them. */
  records: ResultRecord[]
  total: number | null
  pages: number
  /** The address of the first result page. */
  url?: string
  /** The page limit ended the reading. `url` is the next page's, or null where a script loads it. */
  more?: { url: string | null; selector?: string }
  failure?: RunFailure
}

export const DEFAULT_PAGES = 3

export interface RunOptions {
  /** The most result pages to read of a site. */
  pages?: number
  /** How long one page may take to answer. */
  timeoutMs?: number
  /** Ends each site that is still running as `aborted`, with the rows that it has. */
  signal?: AbortSignal
  /** Whether an address may be opened and read. Only http(s) addresses ever are. */
  allows?(url: string): boolean
}

export interface SitesOptions extends RunOptions {
  /** A new, empty tab. It is closed when its site is done, unless the failure is one that `needsPerson`. */
  openTab(planned: SitePlan, site: number): Promise<Tab>
  /** By site, for a tab that is not new, and shows the form already. */
  arrivals?: (Arrival | undefined)[]
  /** Called at each change of a site's status, and for each page of rows. */
  report?(run: SiteRun, site: number): void
}
