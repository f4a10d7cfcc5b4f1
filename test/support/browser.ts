import { readFileSync } from 'node:fs'
import { type Browser, chromium, type Page } from 'playwright-core'
import { afterAll, beforeAll, onTestFinished } from 'vitest'
import { launchOptions, UNATTENDED } from '../../src/cli/browser/launch-options.ts'
import type { ReadOptions } from '../../src/page/reading.ts'
import { VIEWPORT } from '../../src/page/viewport.ts'
import type { PageSchema } from '../../src/schema/page-schema.ts'

export const ORIGIN = 'https://site.test'

interface Site {
  /** Where the page is shown. */
  url?: string
  /** What else it can load, by address relative to the page. */
  files?: Record<string, string | Buffer>
}

const TYPES = { css: 'text/css', js: 'text/javascript', json: 'application/json', svg: 'image/svg+xml' }

/** Runs dist/page.js on a page. */
export async function extractFrom(page: Page, options: ReadOptions = {}): Promise<PageSchema> {
  const bundle = readFileSync(new URL('../../dist/page.js', import.meta.url), 'utf8')
  return page.evaluate(`${bundle};\nformlens.extract(${JSON.stringify(options)})`)
}

/** One Chromium for the test file that calls this. It reaches nothing but loopback. */
export function useBrowser() {
  let browser: Browser
  beforeAll(async () => {
    browser = await chromium.launch(launchOptions('loopback', UNATTENDED))
  })
  afterAll(() => browser?.close())

  /** A blank page that is closed when the running test ends. */
  async function newPage() {
    const page = await browser.newPage({ viewport: VIEWPORT })
    onTestFinished(() => page.close())
    return page
  }

  /** Shows HTML with every other request refused. A string is sent as UTF-8, a Buffer as it is. */
  async function open(html: string | Buffer, { url = `${ORIGIN}/`, files = {} }: Site = {}) {
    const page = await newPage()
    const bodies = new Map(
      Object.entries({ ...files, '': html }).map(([path, body]) => [new URL(path, url).href, body]),
    )
    await page.route('**', (route) => {
      const address = new URL(route.request().url())
      const body = bodies.get(address.href)
      if (body === undefined) return route.abort()
      const type = TYPES[address.pathname.split('.').pop()] ?? 'text/html'
      return route.fulfill({ body, contentType: typeof body === 'string' ? `${type}; charset=utf-8` : type })
    })
    await page.goto(url)
    return page
  }

  /** The schema of some HTML. */
  async function extract(html: string | Buffer, options: ReadOptions = {}, site: Site = {}) {
    const page = await open(html, site)
    return extractFrom(page, options).finally(() => page.close())
  }

  return { newPage, open, extract, browser: () => browser }
}
