import type { Page, Route } from 'playwright-core'
import { afterAll, afterEach, beforeAll } from 'vitest'
import { downloadedBy, ExtensionBrowser, type ExtensionOptions } from './extension.ts'

export const SITE = 'https://site.test/'

export const BOOK_FORM = `<form action="/search"><h2>Find a book</h2>
  <p><label>Title <input name="title"></label></p>
  <p><label>Author <input name="author"></label></p>
  <p><label>Format <select name="format"><option value="">Any<option>Hardcover<option>Paperback</select></label></p>
  <button>Search</button></form>`

export const LOGIN_FORM = `<form action="/login" method="post"><h2>Sign in</h2>
  <p><label>Username <input name="user"></label></p>
  <p><label>Password <input name="password" type="password"></label></p>
  <button>Sign in</button></form>`

const refuse = (route: Route) => route.abort()

/** One browser with the extension for the tests in scope. Each test's tabs and answers end with it. */
export function useExtension(options: ExtensionOptions = {}) {
  let browser: ExtensionBrowser
  const answers = new Map<string, (route: Route) => unknown>()
  beforeAll(async () => {
    browser = await ExtensionBrowser.launch(options)
    // One lasting route, because Playwright hangs on a change of routes while the service worker is stopped.
    await browser.context.route('https://*.test/**', (route) => (answers.get(route.request().url()) ?? refuse)(route))
  })
  afterEach(async () => {
    await browser.disconnectPopups()
    for (const page of browser.context.pages().slice(1)) await page.close()
    answers.clear()
  })
  afterAll(() => browser?.close())

  /** Answers an address with some HTML, without any network. */
  function serve(url: string, html: string, headers = {}) {
    answers.set(url, (route) =>
      route.fulfill({ body: `<!doctype html>${html}`, contentType: 'text/html; charset=utf-8', headers }),
    )
  }

  /** Shows some HTML in a new tab and clicks the toolbar button. */
  async function click(html: string, headers = {}) {
    serve(SITE, html, headers)
    const page = await browser.open(SITE)
    return { page, popup: await browser.clickToolbar(page) }
  }

  return { browser: () => browser, answers, serve, click }
}

export const labelsIn = (popup: Page) => popup.locator('.attribute-label').allTextContents()

export async function exportedSchema(popup: Page) {
  const { text } = await downloadedBy(popup, () => popup.getByRole('button', { name: 'Export JSON' }).click())
  return JSON.parse(text)
}

/** Calls a function on the highlight's shadow root, through DevTools because it is closed. */
async function inOverlay<Value>(page: Page, action: (this: ShadowRoot) => Value): Promise<Value | undefined> {
  const session = await page.context().newCDPSession(page)
  try {
    const { result } = await session.send('Runtime.evaluate', {
      expression: 'document.querySelector("formlens-highlight")',
    })
    if (!result.objectId) return undefined
    const { node } = await session.send('DOM.describeNode', { objectId: result.objectId, pierce: true })
    const { object } = await session.send('DOM.resolveNode', { backendNodeId: node.shadowRoots[0].backendNodeId })
    const call = { objectId: object.objectId, functionDeclaration: String(action), returnByValue: true }
    return (await session.send('Runtime.callFunctionOn', call)).result.value
  } finally {
    await session.detach()
  }
}

/** The highlight's boxes. */
export async function marksOn(page: Page) {
  const marks = await inOverlay(page, function () {
    return [...this.querySelectorAll<HTMLElement>('.mark')].map((mark) => {
      const { x, y } = mark.getBoundingClientRect()
      const { display, left, top, width, height } = getComputedStyle(mark, '::after')
      const [dx, dy, across, down] = [left, top, width, height].map(Number.parseFloat)
      return {
        kind: mark.classList[1],
        tag: mark.dataset.tag,
        colour: mark.style.getPropertyValue('--colour'),
        pointed: mark.parentElement.className === 'pointed',
        box: mark.getBoundingClientRect().toJSON(),
        badge: display === 'none' ? undefined : { x: x + dx, y: y + dy, width: across, height: down },
      }
    })
  })
  return marks ?? []
}

/** Whether the highlight changes any pixel in a part of the viewport. */
export async function paintsIn(page: Page, clip: { x: number; y: number; width: number; height: number }) {
  const marked = await page.screenshot({ clip })
  await inOverlay(page, function () {
    const hiding = new CSSStyleSheet()
    hiding.replaceSync('.mark { display: none }')
    this.adoptedStyleSheets.push(hiding)
  })
  const bare = await page.screenshot({ clip })
  await inOverlay(page, function () {
    this.adoptedStyleSheets.pop()
  })
  return !marked.equals(bare)
}
