import type { CDPSession, Page, Request, Response } from 'playwright-core'
import { type Arrival, barrierOfStatus } from '../../page/run/protocol.ts'
import { RunError, type RunFailure } from '../../run/failure.ts'
import type { RunOptions } from '../../run/site-run.ts'
import type { Tab } from '../../run/tab.ts'
import { bundle } from '../browser/bundles.ts'
import { evaluate, isDocumentGone, isolatedWorldOf, WORLD } from '../browser/evaluate.ts'

const withoutHash = (url: string) => url.replace(/#.*/s, '')

export interface ShownForm {
  /** What was asked for, which may have led elsewhere. */
  address: string
  arrival: Arrival
}

/** The browser compiles one text once, so this is the same for every page. */
const agentScript = () => `if (window === top) {${bundle('agent')}\n}`

/** The runner's way into a Playwright page. All that it adds to the page's documents ends with its session. */
export class PlaywrightTab implements Tab {
  /** The form that it shows, while that has only been read. */
  untouchedForm?: ShownForm
  /** Why the page's last navigation failed, if it did. */
  #failure?: RunFailure
  readonly #ended: Promise<never>
  #end = (_: RunError) => {}

  /** `dispose` closes what was opened for this tab. Without it the page is the caller's, and stays open. */
  static async on(page: Page, { allows }: RunOptions, dispose?: () => Promise<void>): Promise<PlaywrightTab> {
    const session = await page.context().newCDPSession(page)
    const tab = new PlaywrightTab(page, session, dispose)
    await Promise.all([
      session.send('Page.enable'),
      session.send('Page.addScriptToEvaluateOnNewDocument', { source: bundle('watcher'), runImmediately: true }),
      session.send('Page.addScriptToEvaluateOnNewDocument', { source: agentScript(), worldName: WORLD }),
      allows && tab.#fence(allows),
    ])
    return tab
  }

  private constructor(
    private readonly page: Page,
    private readonly session: CDPSession,
    private readonly dispose?: () => Promise<void>,
  ) {
    this.#ended = new Promise((_, reject) => {
      this.#end = reject
    })
    this.#ended.catch(() => {})
    this.#listen('on')
  }

  async open(url: string): Promise<void> {
    const { page } = this
    this.#failure = undefined
    try {
      // A change of the fragment alone would load nothing.
      if (url.includes('#') && withoutHash(url) === withoutHash(page.url())) await page.goto('about:blank')
      await Promise.race([page.goto(url, { waitUntil: 'commit', timeout: 0 }), this.#ended])
    } catch (error) {
      const { message } = error as Error
      if (error instanceof RunError) throw error
      if (page.isClosed()) throw new RunError({ code: 'tab-closed' })
      if (/Download is starting|ERR_ABORTED/.test(message)) throw new RunError({ code: 'not-a-page' })
      // Playwright's own message repeats the whole address, with any password or token in it.
      const detail = /net::(\w+)/.exec(message)?.[1]
      if (!message.includes('interrupted by another'))
        throw new RunError(this.#failure ?? { code: 'unreachable', detail })
    }
  }

  call(request: string): Promise<string | undefined> {
    const answer = this.#call(request).catch((error) => {
      if (this.page.isClosed()) throw new RunError({ code: 'tab-closed' })
      if (isDocumentGone(error)) return undefined
      throw error
    })
    return Promise.race([answer, this.#ended])
  }

  async #call(request: string): Promise<string> {
    const { session } = this
    const contextId = await isolatedWorldOf(session)
    const run = `formlensRun(${JSON.stringify(request)})`
    const known = `location.protocol === 'chrome-error:' ? false : Object.hasOwn(globalThis, 'formlensRun') ? ${run} : null`
    const answer = await evaluate<string | null | false>(session, known, contextId)
    if (answer === false) throw new RunError(this.#failure ?? { code: 'unreachable' })
    if (answer !== null) return answer
    await evaluate(session, agentScript(), contextId)
    return evaluate(session, run, contextId)
  }

  /** Leaves the page as it is, for whoever goes on in it. */
  async release(): Promise<void> {
    this.#listen('off')
    // A page that hangs does not answer this either.
    this.session.detach().catch(() => {})
  }

  async close(): Promise<void> {
    await this.release()
    await this.dispose?.()
  }

  /** Stops a document that is not allowed before it is asked for, also at the end of a redirect. */
  async #fence(allows: (url: string) => boolean): Promise<void> {
    const { session } = this
    session.on('Fetch.requestPaused', ({ requestId, request: { url } }) => {
      const decision = allows(url)
        ? session.send('Fetch.continueRequest', { requestId })
        : session.send('Fetch.failRequest', { requestId, errorReason: 'BlockedByClient' })
      decision.catch(() => {})
    })
    await session.send('Fetch.enable', { patterns: [{ resourceType: 'Document' }] })
  }

  #listen(how: 'on' | 'off'): void {
    const page = this.page as unknown as NodeJS.EventEmitter
    const listeners = {
      response: this.#answered,
      requestfailed: this.#failed,
      close: this.#closed,
      crash: this.#crashed,
    }
    for (const [event, listener] of Object.entries(listeners)) page[how](event, listener)
  }

  #isOwn = (request: Request) => request.isNavigationRequest() && request.frame() === this.page.mainFrame()

  /** An error without a body is shown as the browser's own error page. */
  #answered = (response: Response) => {
    const status = response.status()
    if (!this.#isOwn(response.request())) return
    this.#failure = status >= 400 ? barrierOfStatus(status) : undefined
  }

  #failed = (request: Request) => {
    const detail = request.failure()?.errorText.replace('net::', '')
    if (!this.#isOwn(request) || detail === 'ERR_ABORTED') return
    const isBlocked = detail?.startsWith('ERR_BLOCKED_BY_CLIENT')
    this.#failure ??= isBlocked
      ? { code: 'not-allowed', detail: new URL(request.url()).host }
      : { code: 'unreachable', detail }
  }

  #closed = () => this.#end(new RunError({ code: 'tab-closed' }))
  #crashed = () => this.#end(new RunError({ code: 'page-error', detail: 'it crashed the tab' }))
}
