import browser, { type Runtime } from 'webextension-polyfill'
import resultsScript from '../../../page/results-view/entry.ts?script&iife'
import {
  PORT_NAME,
  type ResultsReport,
  type ResultsRequest,
  type ShownResults,
} from '../../../page/results-view/protocol.ts'
import { rowKey } from '../../../page/run/protocol.ts'
import type { ListChoice } from '../../../records/extract-records.ts'
import type { RunFailure } from '../../../run/failure.ts'
import { rowKeeper } from '../../../run/read-pages.ts'
import { readShownPages } from '../../../run/run-sites.ts'
import type { SiteRun } from '../../../run/site-run.ts'
import type { ResultPage, ResultRecord } from '../../../schema/results.ts'
import { BrowserTab } from '../../search/browser-tab.ts'

interface ResultsState {
  /** The page as it is now. */
  shown?: ShownResults
  /** The rows of all the pages that were read, under the address of the first. */
  read?: ResultPage
  pages: number
  /** While pages are being turned, how many were asked for. */
  turning?: number
  /** The list has been followed to its end. */
  isWhole?: boolean
  failure?: RunFailure
  /** The number of the row that the pointer is over in the page. */
  pointed?: number | null
}

/** For each record that is drawn, its number among all that were read. */
function numbersOf(drawn: ResultRecord[], all: ResultRecord[]): number[] {
  const numbers = Map.groupBy(all.keys(), (at) => rowKey(all[at] as ResultRecord))
  return drawn.map((record) => (numbers.get(rowKey(record))?.shift() ?? -1) + 1)
}

/** The results in the popup's tab. They live as long as the popup, and are stored nowhere. */
export class ResultsSession {
  state: ResultsState = { pages: 1 }
  onChange?: (state: ResultsState) => void
  private port?: Runtime.Port
  private connections = 0
  private stopping?: AbortController

  constructor(private readonly tabId: number) {}

  /** Reads the page as it is now, by the list that was read before, and highlights its rows. */
  async show(): Promise<void> {
    this.hide()
    const connection = this.connections
    try {
      const target = { tabId: this.tabId }
      await browser.scripting.executeScript({ target, files: [resultsScript], injectImmediately: true })
    } catch (error) {
      return this.set({ failure: this.state.failure ?? { code: 'page-error', detail: (error as Error).message } })
    }
    if (connection !== this.connections) return
    const port = browser.tabs.connect(this.tabId, { name: PORT_NAME, frameId: 0 })
    port.onMessage.addListener((report) => this.hear(report as ResultsReport))
    port.onDisconnect.addListener(() => this.port === port && this.hide())
    this.port = port
    this.read({ like: this.state.shown?.shape })
  }

  hide(): void {
    this.connections++
    this.port?.disconnect()
    this.port = undefined
  }

  /** Starts again from the page that is shown, with another of its lists. */
  chooseList(list: number): void {
    this.set({ pages: 1, isWhole: false, failure: undefined })
    this.read({ list })
  }

  point(number: number | null): void {
    this.send({ type: 'point', number })
  }

  /** Turns the tab's own pages, so that results behind a POST, a script or a sign-in can be followed too. */
  async readMore(count: number): Promise<void> {
    const { read: before, shown, pages, turning } = this.state
    if (!before || turning) return
    this.hide()
    this.stopping = new AbortController()
    this.set({ turning: count, failure: undefined, pointed: null })
    const report = (run: SiteRun) => {
      if (run.pages < 2) return
      const newAmong = rowKeeper()
      const records = [before.records, run.records].flatMap((rows) => newAmong(rows))
      this.set({ read: { ...before, records }, pages: pages + run.pages - 1 })
    }
    const tab = BrowserTab.borrow(this.tabId, before.url)
    const { signal } = this.stopping
    const { more, failure } = await readShownPages(tab, { pages: count + 1, like: shown?.shape, signal, report })
    await tab.release()
    const page = failure?.page && pages + failure.page - 1
    this.set({
      turning: undefined,
      isWhole: !failure && !more,
      failure: failure && failure.code !== 'aborted' ? { ...failure, page } : undefined,
    })
  }

  stop(): void {
    this.stopping?.abort()
  }

  private read(choice: ListChoice): void {
    this.send({ type: 'read', choice })
  }

  private hear(report: ResultsReport): void {
    if (report.type === 'read') this.take(report.shown)
    else if (report.type === 'pointed') this.set({ pointed: report.number })
    else this.set({ failure: { code: 'page-error', detail: report.message } })
  }

  private take(shown: ShownResults): void {
    const { read: before, pages, failure } = this.state
    // Rows that were gathered are not given up for the page that the tab has come to, which may be an error.
    const read = before && (pages > 1 || failure) ? { ...before, next: shown.page.next } : shown.page
    this.set({ shown, read })
    this.send({ type: 'draw', numbers: numbersOf(shown.page.records, read.records) })
  }

  private send(request: ResultsRequest): void {
    this.port?.postMessage(request)
  }

  private set(change: Partial<ResultsState>): void {
    this.state = { ...this.state, ...change }
    this.onChange?.(this.state)
  }
}
