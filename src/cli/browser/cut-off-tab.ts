import type { Browser, Request, Route } from 'playwright-core'
import { removeWebRtc } from './page-scripts.ts'
import { type IsolatedPage, openTab } from './tab.ts'

/** Catches what routing never sees (sockets, preconnects, workers), in a remote browser too. No such host can exist. */
export const proxyReaching = (hosts: string[]) => ({
  server: 'http://offline.invalid',
  bypass: ['<-loopback>', ...hosts].join(),
})

export type Reply = NonNullable<Parameters<Route['fulfill']>[0]>

/** "No content" leaves a document as it is, where a refusal would show an error page. */
export const STAY: Reply = { status: 204 }

/** A tab with every way out blocked. It gets what `answer` gives, and nothing else. */
export async function openCutOffTab(
  browser: Browser,
  answer: (request: Request) => Promise<Reply | undefined>,
): Promise<IsolatedPage> {
  const tab = await openTab(browser, { proxy: proxyReaching([]) })
  const context = tab.page.context()
  await context.addInitScript(removeWebRtc)
  await context.route('**', async (route) => {
    const reply = await answer(route.request()).catch(() => undefined)
    await (reply ? route.fulfill(reply) : route.abort('aborted')).catch(() => {})
  })
  return tab
}
