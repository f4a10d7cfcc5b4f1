import type { PageSchema } from '../../schema/page-schema.ts'
import { acrossNavigations, evaluateIsolated } from '../browser/evaluate.ts'
import { visit } from '../browser/live-page.ts'
import { type ReadSettings, readWhenDrawn } from '../browser/read-when-drawn.ts'
import { type IsolatedPage, secretsOf } from '../browser/tab.ts'
import { type Anchor, anchorsOfPage } from './anchors.ts'
import { fence } from './fence.ts'
import { type CrawlLink, linksOf, withoutFragment } from './links.ts'
import type { Sites } from './sites.ts'

/** Reads a page and its links, while the page itself can submit nothing and lead nowhere that the crawl may not go. */
export async function lookAtPage(
  tab: IsolatedPage,
  url: string,
  sites: Sites,
  settings: ReadSettings,
): Promise<{ schema: PageSchema; links: CrawlLink[]; text: string }> {
  const refusals = await fence(tab, url, sites)
  const schema = await visit(tab, url, (load) =>
    readWhenDrawn(tab, () => load().catch((error) => Promise.reject(refusals[0]?.error ?? error)), settings),
  )
  if (refusals.some(({ type }) => type === 'Script' || type === 'Stylesheet'))
    schema.warnings.push('The page was read without a script or style sheet that a crawl may not load.')
  return { schema, ...(await linksAndText(tab, sites)) }
}

/** From the live page, which alone has the true addresses. */
async function linksAndText(tab: IsolatedPage, sites: Sites): Promise<{ links: CrawlLink[]; text: string }> {
  const { page, watch, storageState } = tab
  const [anchors, text] = await acrossNavigations(() =>
    evaluateIsolated<[Anchor[], string]>(watch.session, `[(${anchorsOfPage})(), document.body?.innerText ?? '']`),
  )
  // Only a script can make a route of a fragment.
  const leadsAway = ({ href, hasTarget }: Anchor) =>
    withoutFragment(href) !== withoutFragment(page.url()) || (watch.sawScripts && !hasTarget)
  const links = linksOf(anchors.filter(leadsAway), sites.starts, storageState !== undefined)
  const secrets = await secretsOf(tab)
  return { links: links.filter(({ url }) => sites.has(url) && !secrets.areIn(url)), text }
}
