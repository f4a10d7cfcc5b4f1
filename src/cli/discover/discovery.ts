import type { PageSchema } from '../../schema/page-schema.ts'
import { failedSchema } from '../batch/failed-schema.ts'
import { Browsers, NoBrowserError } from '../browser/browsers.ts'
import { inNewTab, NoPageError } from '../browser/live-page.ts'
import type { ReadingOptions } from '../options.ts'
import { PageWriter } from '../output/page-writer.ts'
import { BatchProgress, SEARCH_FORMS } from '../output/progress.ts'
import { schemaTable } from '../output/schema-table.ts'
import { onlyReads, pageActs } from './address-safety.ts'
import { crawl } from './crawl.ts'
import { CrawlState } from './findings.ts'
import { HashRoutes } from './hash-routes.ts'
import { Journal } from './journal.ts'
import type { CrawlLink } from './links.ts'
import { lookAtPage } from './look-at-page.ts'
import { OffLimitsError, Sites } from './sites.ts'

export interface DiscoveryOptions extends ReadingOptions {
  maxPages?: number
  delay: number
  domain?: string
  subdomains?: boolean
  state?: string
}

const PAGES_PER_START = 100
const OVERLOADED = [429, 503]

/** One run of `formlens discover`. */
export class Discovery {
  readonly #journal: Journal
  readonly #findings: CrawlState
  readonly #sites: Sites
  readonly #browsers: Browsers
  readonly #writer: PageWriter<PageSchema>
  readonly #progress: BatchProgress<PageSchema>
  readonly #routes = new HashRoutes()
  #pagesLeft: number
  #fatal: Error | undefined

  constructor(
    private readonly starts: string[],
    private readonly options: DiscoveryOptions,
    private readonly interrupted: AbortSignal,
  ) {
    this.#journal = new Journal(options.state)
    this.#findings = new CrawlState(this.#journal.read(), options.domain)
    this.#sites = new Sites(starts, options, interrupted)
    this.#browsers = new Browsers(options)
    this.#writer = new PageWriter(options.format, (schema) => schemaTable(schema, false))
    this.#progress = new BatchProgress(SEARCH_FORMS, options.quiet)
    this.#pagesLeft = options.maxPages ?? PAGES_PER_START * starts.length
  }

  async run(): Promise<void> {
    this.interrupted.addEventListener('abort', () => this.#browsers.close())
    try {
      await this.#writer.during(() => this.#crawl())
      if (this.#pagesLeft < 0) this.#progress.note('Stopped at --max-pages with links left.')
    } finally {
      this.#progress.end(this.interrupted.aborted)
      await this.#browsers.close()
    }
  }

  async #crawl(): Promise<void> {
    await crawl({
      starts: this.starts.filter((url) => !this.#findings.wasVisited(url)),
      links: this.#findings.leftOver().filter((link) => this.#mayResume(link)),
      concurrency: this.options.concurrency,
      open: (url, isLastTry) => this.#open(url).catch((error) => this.#failed(url, error, isLastTry)),
      isOver: () => this.interrupted.aborted || this.#pagesLeft < 0 || this.#fatal !== undefined,
    })
    if (this.#fatal) throw this.#fatal
  }

  /** An earlier run may have had other sites, or laxer rules. */
  #mayResume({ url, looksLikeSearch, isPlace }: CrawlLink): boolean {
    if (this.#browsers.storageState && !isPlace) return false
    const address = new URL(url)
    return (
      this.#sites.has(url) && !pageActs(address, this.starts) && (looksLikeSearch || onlyReads(address, this.starts))
    )
  }

  async #open(url: string): Promise<CrawlLink[]> {
    if (this.#routes.isAnchor(url) && !this.starts.includes(url)) return []
    await this.#sites.check(url)
    if (--this.#pagesLeft < 0) return []
    await this.#sites.awaitTurn(url)
    const page = await inNewTab(
      this.#browsers,
      this.options,
      (tab) => lookAtPage(tab, url, this.#sites, this.options),
      ({ schema }) => schema.forms.filter((form) => this.#findings.isNew(form, schema)),
    )
    this.#routes.note(url, page.text)
    const { schema, marks } = this.#findings.newForms(page.schema)
    const links = this.#findings.newLinks(page.links)
    this.#progress.count(schema)
    if (marks.length) await this.#progress.around(() => this.#writer.add(schema))
    this.#journal.add({ visited: url, links, marks })
    return links
  }

  /** Rethrows what is worth another try. Any site has broken links, so only a start that fails is a failed run. */
  #failed(url: string, error: Error, isLastTry: boolean): CrawlLink[] {
    if (error instanceof NoBrowserError) this.#fatal = error
    if (this.#fatal || this.interrupted.aborted) return []
    const status = error instanceof NoPageError ? error.status : undefined
    if (status && OVERLOADED.includes(status)) {
      this.#sites.slowDown(url)
      if (!isLastTry) throw error
    }
    const isStart = this.starts.includes(url)
    // What may load another day stays out of the journal, so that a resumed crawl tries it again.
    const isFinal = status !== undefined && status < 500 && !OVERLOADED.includes(status)
    if (isStart) process.exitCode ||= 1
    else if (isFinal) this.#journal.add({ visited: url, links: [], marks: [] })
    if (isStart || !(error instanceof OffLimitsError)) this.#progress.count(failedSchema(url, error))
    return []
  }
}
