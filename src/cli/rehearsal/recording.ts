import type { Page, Request, Response } from 'playwright-core'
import type { Reply } from '../browser/cut-off-tab.ts'

const SCRIPT_IN_MARKUP = /<script|\son[a-z]+\s*=|javascript:/i
/** The headers that bear on what a page's scripts may do. */
const KEPT_HEADERS = /^(content-type|content-security-policy|access-control-.*|x-frame-options)$/

const keysOf = (request: Request): string[] => {
  const address = `${request.method()} ${request.url()}`
  // A page may add a time or a random number to an address, to get past caches.
  return [`${address} ${request.postData()}`, address.replace(/\?.*/, '')]
}

/** What a live page was sent, so that a copy of it can be shown without asking the site again. */
export class Recording {
  readonly #responses = new Map<string, Response>()
  readonly #documents: Response[] = []
  /** The address of the document that the tab shows. */
  address = ''

  /** Call before the page is loaded. */
  constructor(page: Page) {
    page.on('response', (response) => {
      if (response.status() >= 300 && response.status() < 400) return
      const request = response.request()
      if (request.isNavigationRequest()) this.#documents.push(response)
      if (request.isNavigationRequest() && request.frame() === page.mainFrame()) this.address = request.url()
      for (let hop: Request | null = request; hop; hop = hop.redirectedFrom())
        for (const key of keysOf(hop)) this.#responses.set(key, response)
    })
  }

  async hasScripts(): Promise<boolean> {
    const sources = await Promise.all(this.#documents.map((document) => document.text().catch(() => '<script')))
    return sources.some((source) => SCRIPT_IN_MARKUP.test(source))
  }

  async answer(request: Request): Promise<Reply | undefined> {
    const response = keysOf(request)
      .map((key) => this.#responses.get(key))
      .find(Boolean)
    const body = await response?.body().catch(() => undefined)
    if (!response || !body) return undefined
    const kept = Object.entries(response.headers()).filter(([name]) => KEPT_HEADERS.test(name))
    // Playwright joins a repeated header with line breaks, which the browser would refuse.
    const headers = Object.fromEntries(kept.map(([name, value]) => [name, value.replaceAll('\n', ', ')]))
    // The browser hands text over in UTF-8, whatever the site sent.
    const type = headers['content-type']?.split(';')[0] ?? (request.isNavigationRequest() ? 'text/html' : '')
    if (/text|script|xml/.test(type)) headers['content-type'] = `${type}; charset=utf-8`
    return { status: response.status(), headers, body }
  }
}
