import type { Request } from 'playwright-core'
import type { Tab } from '../browser/tab.ts'
import { namesAction, onlyReads, pageActs } from './address-safety.ts'
import { USER_AGENT } from './robots-file.ts'
import { OffLimitsError, type Sites } from './sites.ts'

export interface Refusal {
  /** As the DevTools protocol names it: Document, Script, XHR. */
  type: string
  error: Error
}

/** Judges each request of a tab that is to open `opened`, before it is sent. The list grows with what was refused. */
export async function fence(tab: Tab, opened: string, sites: Sites): Promise<Refusal[]> {
  const { page, watch } = tab
  const refusals: Refusal[] = []
  await page.addInitScript(disarm)
  await watch.session.send('Emulation.setUserAgentOverride', { userAgent: USER_AGENT })

  // Playwright's routing passes every redirect unasked, so it only shuts out what the tab's own session cannot see.
  await page.context().route('**', async (route) => {
    const isSeen = await isOwn(route.request(), tab).catch(() => false)
    await (isSeen ? route.continue() : route.abort('aborted')).catch(() => {})
  })
  watch.session.on('Fetch.requestPaused', ({ requestId, request, resourceType: type }) => {
    const refuse = (error: Error) => {
      refusals.push({ type, error })
      return watch.session.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' })
    }
    judge(request.method, new URL(request.url), type, new URL(opened), sites)
      .then(() => watch.session.send('Fetch.continueRequest', { requestId }), refuse)
      .catch(() => {})
  })
  await watch.session.send('Fetch.enable')
  return refusals
}

async function judge(method: string, url: URL, type: string, opened: URL, sites: Sites): Promise<void> {
  if (!['GET', 'HEAD', 'OPTIONS'].includes(method)) throw new OffLimitsError(`It leads to a ${method} request.`)
  // Among these are speculation rules that a header names.
  if (type === 'Other') throw new OffLimitsError('It is no part of the page.')
  const isPage = type === 'Document'
  // The address that was chosen has been judged with its link, and may move to https or www.
  const isChosen = url.pathname === opened.pathname && url.search === opened.search
  const mayAct = isPage ? pageActs(url, sites.starts) || !onlyReads(url, sites.starts) : namesAction(url, sites.starts)
  if (mayAct && !isChosen)
    throw new OffLimitsError('It leads to an address that may act. If that is safe, start there.')
  if (isPage || sites.has(url.href)) await sites.check(url.href)
}

/** False for a popup, and for a frame that runs in another process and so has a session of its own. */
async function isOwn(request: Request, { page }: Tab): Promise<boolean> {
  if (request.frame().page() !== page) return false
  for (let frame = request.frame(); frame !== page.mainFrame(); frame = frame.parentFrame() ?? page.mainFrame()) {
    const session = await page
      .context()
      .newCDPSession(frame)
      .catch(() => undefined)
    if (session) return session.detach().then(() => false)
  }
  return true
}

/** Before the page's scripts, sent as text. A GET submission looks like any other request, so it is stopped here. */
function disarm(): void {
  HTMLFormElement.prototype.submit = () => {}
  HTMLFormElement.prototype.requestSubmit = () => {}
  addEventListener('submit', (event) => event.preventDefault(), true)
  // A submit event does not leave its shadow root, but the click that causes it does.
  addEventListener(
    'click',
    (event) => event.composedPath().some((node) => node instanceof HTMLFormElement) && event.preventDefault(),
    true,
  )
  // Chrome loads the pages that speculation rules name ahead of a click, and past all interception.
  new MutationObserver(() => {
    for (const rules of document.querySelectorAll('script[type*=speculationrules i]')) rules.remove()
  }).observe(document, { childList: true, subtree: true })
  // Its requests belong to no tab.
  Reflect.deleteProperty(window, 'SharedWorker')
}
