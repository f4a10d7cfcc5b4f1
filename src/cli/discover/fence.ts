import type { Request } from 'playwright-core'
import type { IsolatedPage } from '../browser/tab.ts'
import { isStaticFile, namesAction, onlyReads, pageActs } from './address-safety.ts'
import { USER_AGENT } from './robots-file.ts'
import { OffLimitsError, type Sites } from './sites.ts'

export interface Refusal {
  /** As the DevTools protocol names it: Document, Script, XHR. */
  type: string
  error: Error
}

/** Judges each request of a tab that is to open `opened`, before it is sent. The list grows with what was refused. */
export async function fence(tab: IsolatedPage, opened: string, sites: Sites): Promise<Refusal[]> {
  const { page, watch } = tab
  const refusals: Refusal[] = []
  const isSignedIn = tab.storageState !== undefined
  await page.addInitScript(disarm, isSignedIn)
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
    judge(request, type, new URL(opened), sites, isSignedIn)
      .then(() => watch.session.send('Fetch.continueRequest', { requestId }), refuse)
      .catch(() => {})
  })
  await watch.session.send('Fetch.enable')
  return refusals
}

/** What a page needs in order to draw itself. A picture's address is often one that somebody else wrote. */
const NEEDED = ['Document', 'Script', 'Stylesheet', 'XHR', 'Fetch', 'Preflight']

async function judge(
  { method, url: address, headers }: { method: string; url: string; headers: Record<string, string> },
  type: string,
  opened: URL,
  sites: Sites,
  isSignedIn: boolean,
): Promise<void> {
  if (!['GET', 'HEAD', 'OPTIONS'].includes(method)) throw new OffLimitsError(`It leads to a ${method} request.`)
  const url = new URL(address)
  const isForUser = isSignedIn && !isStaticFile(url)
  // These are prefetches, and speculation rules that a header names.
  if (type === 'Other' || 'Sec-Purpose' in headers || (isForUser && !NEEDED.includes(type)))
    throw new OffLimitsError('It is no part of the page.')
  const isPage = type === 'Document'
  // The address that was chosen has been judged with its link, and may move to https or www.
  const isChosen = url.pathname === opened.pathname && url.search === opened.search
  const isCommand = (isPage || (isForUser && /XHR|Fetch/.test(type))) && !onlyReads(url, sites.starts)
  const mayAct = isCommand || (isPage ? pageActs : namesAction)(url, sites.starts)
  if (mayAct && !isChosen)
    throw new OffLimitsError('It leads to an address that may act. If that is safe, start there.')
  if (isPage || sites.has(url.href)) await sites.check(url.href)
}

/** False for a popup, and for a frame that runs in another process and so has a session of its own. */
async function isOwn(request: Request, { page }: IsolatedPage): Promise<boolean> {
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
function disarm(isSignedIn: boolean): void {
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
  // What is said over a socket cannot be judged, and a worker has sockets of its own.
  if (isSignedIn)
    for (const name of ['WebSocket', 'WebSocketStream', 'WebTransport', 'Worker']) Reflect.deleteProperty(window, name)
}
