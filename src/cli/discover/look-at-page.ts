import type { Route } from 'playwright-core'
import type { PageSchema } from '../../schema/page-schema.ts'
import { acrossNavigations, evaluateIsolated } from '../browser/evaluate.ts'
import { visit } from '../browser/live-page.ts'
import { type ReadSettings, readWhenDrawn } from '../browser/read-when-drawn.ts'
import type { Tab } from '../browser/tab.ts'
import { type Anchor, anchorsOfPage, type Link, linksOf } from './links.ts'
import type { Sites } from './sites.ts'

/** What a page is drawn with, as opposed to what it asks its site for. */
const ASSETS = new Set(['stylesheet', 'script', 'image', 'font'])

/** Reads a page and its links, while the page itself can submit nothing and lead nowhere that the crawl may not go. */
export async function lookAtPage(
  tab: Tab,
  url: string,
  sites: Sites,
  settings: ReadSettings,
): Promise<{ schema: PageSchema; links: Link[] }> {
  await tab.page.addInitScript(disarmForms)
  await tab.page.context().route('**', (route) => onlyReading(route, tab, sites))
  const refusals = await fenceDocuments(tab, sites)
  const load = () => visit(tab, url).catch((error) => Promise.reject(refusals[0] ?? error))
  const schema = await readWhenDrawn(tab, load, settings)
  const anchors = await acrossNavigations(() => evaluateIsolated<Anchor[]>(tab.watch.session, `(${anchorsOfPage})()`))
  return { schema, links: linksOf(anchors).filter((link) => sites.has(link.url)) }
}

/** Before the page's scripts, sent as text. A GET submission looks like any other request, so it is stopped here. */
function disarmForms(): void {
  HTMLFormElement.prototype.submit = () => {}
  HTMLFormElement.prototype.requestSubmit = () => {}
  addEventListener('submit', (event) => event.preventDefault(), true)
  // A submit event does not leave its shadow root, but the click that causes it does.
  addEventListener(
    'click',
    (event) => event.composedPath().some((node) => node instanceof HTMLFormElement) && event.preventDefault(),
    true,
  )
}

async function onlyReading(route: Route, { page }: Tab, sites: Sites): Promise<void> {
  const request = route.request()
  try {
    if (request.frame().page() !== page) throw new Error('A popup')
    if (!['GET', 'HEAD', 'OPTIONS'].includes(request.method())) throw new Error('A request that may change something')
    const isData = !request.isNavigationRequest() && !ASSETS.has(request.resourceType())
    if (isData && sites.has(request.url())) await sites.check(request.url())
    await route.continue()
  } catch {
    await route.abort('aborted').catch(() => {})
  }
}

/** Playwright's routing does not see redirects, so documents are checked through the protocol, at every hop. */
async function fenceDocuments({ watch: { session } }: Tab, sites: Sites): Promise<Error[]> {
  const refusals: Error[] = []
  session.on('Fetch.requestPaused', ({ requestId, request }) => {
    const refuse = (error: Error) => {
      refusals.push(error)
      return session.send('Fetch.failRequest', { requestId, errorReason: 'Aborted' })
    }
    sites
      .check(request.url)
      .then(() => session.send('Fetch.continueRequest', { requestId }), refuse)
      .catch(() => {})
  })
  await session.send('Fetch.enable', { patterns: [{ resourceType: 'Document' }] })
  return refusals
}
