import type { Page, Response } from 'playwright-core'
import type { StorageState } from '../browser/storage-state.ts'
import { whileAlive } from '../browser/tab.ts'

const WIPE_SECONDS = 10

/** Whether the browser might give this page or data again without asking the site. */
function mayGoStale(response: Response): boolean {
  if (!['document', 'xhr', 'fetch'].includes(response.request().resourceType())) return false
  const { 'cache-control': control = '', expires, 'last-modified': modified } = response.headers()
  return !/no-store|no-cache|max-age=0/i.test(control) && Boolean(/max-age/i.test(control) || expires || modified)
}

/**
 * The one page of a context, which can search its site again as if it were new. What it keeps is the site's scripts and
 * styles, fetched and compiled: more than half the work of a first page.
 */
export class ReusablePage {
  readonly #origins = new Set<string>()
  #mayGoStale = false

  constructor(
    readonly page: Page,
    private readonly state?: StorageState,
  ) {
    page.on('framenavigated', (frame) => {
      if (!frame.url().startsWith('about:')) this.#origins.add(new URL(frame.url()).origin)
    })
    page.on('response', (response) => {
      this.#mayGoStale ||= mayGoStale(response)
    })
  }

  /** The one origin that it has shown, if all that this left behind can be wiped. */
  get origin(): string | undefined {
    const [origin, other] = this.#origins
    const isPlain = Object.keys(this.#saved(origin) ?? {}).every((key) => key === 'origin' || key === 'localStorage')
    return origin !== 'null' && !other && isPlain && !this.#mayGoStale && !this.page.isClosed() ? origin : undefined
  }

  #saved = (origin?: string) => this.state?.origins.find((it) => it.origin === origin)

  /** Ends the site's scripts, and sets cookies and storage back to those of the sign-in. False if that failed. */
  wipe(): Promise<boolean> {
    const { origin } = this
    if (!origin) return Promise.resolve(false)
    return whileAlive(this.page, WIPE_SECONDS, () => this.#wipe(origin)).then(
      () => true,
      () => false,
    )
  }

  /** Playwright's `setStorageState` would empty the cache too, and its routes turn the cache off. */
  async #wipe(origin: string): Promise<void> {
    const { page } = this
    const context = page.context()
    const session = await context.newCDPSession(page)
    // An empty page of the same origin keeps the process, and reaches the tab's session storage.
    const empty = {
      responseCode: 200,
      responseHeaders: [{ name: 'content-type', value: 'text/html' }],
      body: btoa('<link rel=icon href=data:,>'),
    }
    session.on('Fetch.requestPaused', ({ requestId }) => {
      session.send('Fetch.fulfillRequest', { requestId, ...empty }).catch(() => {})
    })
    await session.send('Fetch.enable', { patterns: [{ resourceType: 'Document' }] })
    await page.goto(`${origin}/formlens-empty`)
    await Promise.all([
      session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' }),
      context.clearCookies(),
    ])
    await Promise.all([
      context.addCookies(this.state?.cookies ?? []),
      page.evaluate((items) => {
        window.name = ''
        for (const storage of [sessionStorage, localStorage]) storage.clear()
        for (const { name, value } of items) localStorage.setItem(name, value)
      }, this.#saved(origin)?.localStorage ?? []),
      session.send('Fetch.disable'),
    ])
    await session.detach()
  }
}
