import type { Browser, Page, Request } from 'playwright-core'
import { bundle } from '../browser/bundles.ts'
import { openCutOffTab, STAY } from '../browser/cut-off-tab.ts'
import { evaluateIsolated } from '../browser/evaluate.ts'
import { untilParsed } from '../browser/read-document.ts'
import { closeTab, type Tab, whileAlive } from '../browser/tab.ts'
import type { Recording } from './recording.ts'
import type { Rehearser } from './rehearsal-bundle.ts'

/** A script may count the search before it lets the form go. */
const SENDING_MS = 1500

/** A live page shown again from its recording, in a tab that reaches nothing. */
export interface PageCopy {
  call<Step extends keyof Rehearser>(
    step: Step,
    ...values: Parameters<Rehearser[Step]>
  ): Promise<Awaited<ReturnType<Rehearser[Step]>>>
  /** Presses the search button, and gives the request for the page that would have come next. */
  press(): Promise<Request | undefined>
  /** Whether it wanted a script of the site's that the live page had not loaded. */
  lacksScript(): boolean
}

interface Limits {
  /** Seconds in all, and for the page's scripts to finish drawing. */
  timeout: number
  wait: number
}

export async function inCopyOf<Result>(
  live: Page,
  recording: Recording,
  { timeout, wait }: Limits,
  work: (copy: PageCopy) => Promise<Result>,
): Promise<Result> {
  const { hostname } = new URL(recording.address)
  let [isLoading, lacksScript] = [true, false]
  let leaving: Request | undefined
  const tab: Tab = await openCutOffTab(live.context().browser() as Browser, async (request) => {
    if (request.isNavigationRequest() && !isLoading) {
      leaving = request
      return STAY
    }
    const reply = await recording.answer(request)
    lacksScript ||= !reply && request.resourceType() === 'script' && new URL(request.url()).hostname === hostname
    return reply
  })
  const { page, watch } = tab
  const call: PageCopy['call'] = (step, ...values) =>
    evaluateIsolated(watch.session, `formlensRehearser.${step}(...${JSON.stringify(values)})`)

  async function press(): Promise<Request | undefined> {
    leaving = undefined
    await call('press')
    const deadline = performance.now() + SENDING_MS
    await watch.settle({ loading: deadline, scripts: deadline }, () => leaving !== undefined)
    return leaving
  }

  return whileAlive(page, timeout, async () => {
    await page.context().addCookies(await live.context().cookies())
    await page.goto(recording.address, { waitUntil: 'commit', timeout: 0 })
    await untilParsed(watch.session)
    const deadline = performance.now() + wait * 1000
    watch.sawScripts = true
    await watch.settle({ loading: deadline, scripts: deadline })
    isLoading = false
    await evaluateIsolated(watch.session, bundle('rehearsal'))
    return work({ call, press, lacksScript: () => lacksScript })
  }).finally(() => closeTab(tab))
}
