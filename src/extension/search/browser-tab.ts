import browser, { type Tabs, type WebRequest } from 'webextension-polyfill'
import { pause } from '../../page/fill/waiting.ts'
import agentScript from '../../page/run/entry.ts?script&iife'
import { barrierOfStatus } from '../../page/run/protocol.ts'
import watcherScript from '../../page/run/watcher.ts?script&iife'
import { RunError, type RunFailure } from '../../run/failure.ts'
import type { Tab } from '../../run/tab.ts'
import { matchPatternOf } from './access.ts'

/** How often a wait looks at the tab, which also keeps the service worker awake. */
const LOOK_MS = 250

// These run in the page, so they can use nothing from this module.
const hasAgent = () => Object.hasOwn(globalThis, 'formlensRun')
const askAgent = (request: string) => globalThis.formlensRun?.(request)

/** A background tab of the user's browser, made when its first address is opened. */
export class BrowserTab implements Tab {
  id: number | undefined
  readonly #name = crypto.randomUUID()
  #url = ''
  #isReleased = false
  #opening: Promise<unknown> | undefined
  /** Resolves when Chrome next says that the tab has begun or finished loading. */
  #update = Promise.withResolvers<undefined>()
  /** Why the last navigation failed, by tab, since a new tab may fail before its id is known. */
  readonly #failures = new Map<number | undefined, RunFailure | undefined>()

  constructor(
    private readonly origins: string[],
    private readonly onCreated: () => void,
  ) {}

  /** A tab that the user has open at this address. Release it afterwards. */
  static borrow(id: number, url: string): BrowserTab {
    const tab = new BrowserTab([matchPatternOf(url)], () => {})
    tab.id = id
    tab.#url = url
    return tab
  }

  async open(url: string): Promise<void> {
    this.#url = url
    // Chrome calls a tab "loading" once the new document is there, which may be before a new tab's id is known.
    const replaced = new Set<number | undefined>()
    const { promise: arrived, resolve: arrive } = Promise.withResolvers<void>()
    const note = (tabId: number, { status }: Tabs.OnUpdatedChangeInfoType) => {
      if (status === 'loading') replaced.add(tabId)
      if (replaced.has(this.id)) arrive()
    }
    browser.tabs.onUpdated.addListener(note)
    try {
      this.#opening = this.id === undefined ? this.#create(url) : browser.tabs.update(this.id, { url })
      await this.#opening
      // Asking for a tab that has been closed throws.
      while (!replaced.has(this.id) && !this.#isReleased)
        await Promise.race([arrived, pause(LOOK_MS).then(() => browser.tabs.get(this.id ?? -1))])
    } catch (error) {
      this.#fail(error)
      throw error
    } finally {
      browser.tabs.onUpdated.removeListener(note)
    }
  }

  async call(request: string): Promise<string | undefined> {
    if (this.#isReleased) throw new RunError({ code: 'aborted' })
    browser.tabs.onUpdated.addListener(this.#updated)
    try {
      const [probe] = await this.#inject({ func: hasAgent })
      if (!probe) return undefined
      const { documentId, result } = probe
      if (!result) await this.#inject({ files: [agentScript] }, documentId)
      const [answer] = await this.#whileShown(documentId, this.#inject({ func: askAgent, args: [request] }, documentId))
      return (answer?.result as string | null) ?? undefined
    } catch (error) {
      return this.#fail(error)
    } finally {
      browser.tabs.onUpdated.removeListener(this.#updated)
    }
  }

  async close(): Promise<void> {
    if (this.#isReleased) return
    await this.release()
    // The user may have closed it first.
    await browser.tabs.remove(this.id ?? []).catch(() => {})
  }

  /** Leaves the tab to the user, so that it is not closed. */
  async release(): Promise<void> {
    this.#isReleased = true
    await this.#opening?.catch(() => {})
    browser.webRequest.onHeadersReceived.removeListener(this.#answered)
    browser.webRequest.onErrorOccurred.removeListener(this.#failed)
    await browser.scripting.unregisterContentScripts({ ids: [this.#name] }).catch(() => {})
  }

  async #create(url: string): Promise<void> {
    // Chrome's own error page cannot be read, and it stands for an error status without a body too.
    const pages: WebRequest.RequestFilter = { urls: this.origins, types: ['main_frame'] }
    browser.webRequest.onHeadersReceived.addListener(this.#answered, pages)
    browser.webRequest.onErrorOccurred.addListener(this.#failed, pages)
    // Only a registered script is sure to run before the page's own.
    await browser.scripting.registerContentScripts([
      {
        id: this.#name,
        js: [watcherScript],
        matches: this.origins,
        world: 'MAIN',
        runAt: 'document_start',
        allFrames: true,
        persistAcrossSessions: false,
      },
    ])
    this.id = (await browser.tabs.create({ url, active: false })).id
    if (!this.#isReleased) this.onCreated()
  }

  #answered = ({ tabId, statusCode }: WebRequest.OnHeadersReceivedDetailsType): undefined => {
    this.#failures.set(tabId, statusCode >= 400 ? barrierOfStatus(statusCode) : undefined)
  }

  #failed = ({ tabId, error }: WebRequest.OnErrorOccurredDetailsType): void => {
    if (!/ABORTED|RESPONSE_CODE/.test(error))
      this.#failures.set(tabId, { code: 'unreachable', detail: error.replace('net::', '') })
  }

  #updated = (tabId: number, { status }: Tabs.OnUpdatedChangeInfoType): void => {
    if (tabId === this.id && status) this.#update.resolve(undefined)
  }

  /** Gives up once the tab shows another document: one that is kept for the Back button is frozen, and never answers. */
  async #whileShown<Result>(documentId: string | undefined, work: Promise<Result[]>): Promise<Result[]> {
    while (!this.#isReleased) {
      const results = await Promise.race([work, this.#update.promise, pause(LOOK_MS)])
      if (results) return results
      this.#update = Promise.withResolvers()
      const [shown] = await this.#inject({ func: hasAgent }).catch(() => [])
      if (shown?.documentId !== documentId) break
    }
    return Promise.race([work, []])
  }

  #inject(script: { files: string[] } | { func(text: string): unknown; args?: [string] }, documentId?: string) {
    const target = { tabId: this.id ?? -1, documentIds: documentId ? [documentId] : undefined }
    const results = browser.scripting.executeScript({ target, injectImmediately: true, ...script })
    return results as Promise<{ documentId?: string; result?: unknown }[]>
  }

  /** Throws the failure that an error of Chrome's stands for, if any. */
  #fail(error: unknown): undefined {
    const message = String(error)
    if (/no tab with id|tab was closed/i.test(message)) throw new RunError({ code: 'tab-closed' })
    if (/showing error page/i.test(message)) throw new RunError(this.#failures.get(this.id) ?? { code: 'unreachable' })
    if (!/cannot access|cannot be scripted/i.test(message)) return undefined
    // Chrome does not say where a redirect has led.
    const isOurs = this.origins.includes(matchPatternOf(this.#url))
    throw new RunError({ code: 'no-access', detail: isOurs ? undefined : new URL(this.#url).origin })
  }
}
