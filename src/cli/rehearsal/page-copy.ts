import type { Browser, Page, Request } from 'playwright-core'
import { bundle } from '../browser/bundles.ts'
import { openCutOffTab, STAY } from '../browser/cut-off-tab.ts'
import { evaluateIsolated } from '../browser/evaluate.ts'
import { untilParsed } from '../browser/read-document.ts'
import { closeTab, type IsolatedPage, whileAlive } from '../browser/tab.ts'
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
  /** The pages and data that it has asked for since `forget`, once it is at rest or they are enough. */
  heard(areEnough: (requests: Request[]) => boolean): Promise<Request[]>
  forget(): void
  /** Shows it again as it starts. */
  reload(): Promise<void>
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
  let requests: Request[] = []
  const tab: IsolatedPage = await openCutOffTab(live.context().browser() as Browser, async (request) => {
    if (!isLoading && /^(document|xhr|fetch)$/.test(request.resourceType())) requests.push(request)
    if (!isLoading && request.isNavigationRequest()) return STAY
    const reply = await recording.answer(request)
    lacksScript ||= !reply && request.resourceType() === 'script' && new URL(request.url()).hostname === hostname
    return reply
  })
  const { page, watch } = tab
  const call: PageCopy['call'] = (step, ...values) =>
    evaluateIsolated(watch.session, `formlensRehearser.${step}(...${JSON.stringify(values)})`)

  const heard: PageCopy['heard'] = async (areEnough) => {
    const deadline = performance.now() + SENDING_MS
    if (!areEnough(requests)) await watch.settle({ loading: deadline, scripts: deadline }, () => areEnough(requests))
    return requests
  }

  function forget(): void {
    requests = []
  }

  async function load(): Promise<void> {
    isLoading = true
    // Through a blank page, since an address that differs only in its fragment would load nothing.
    await page.goto('about:blank')
    await page.goto(recording.address, { waitUntil: 'commit', timeout: 0 })
    await untilParsed(watch.session)
    const deadline = performance.now() + wait * 1000
    watch.sawScripts = true
    await watch.settle({ loading: deadline, scripts: deadline })
    isLoading = false
    await evaluateIsolated(watch.session, bundle('rehearsal'))
  }

  return whileAlive(page, timeout, async () => {
    await page.context().addCookies(await live.context().cookies())
    await load()
    return work({ call, heard, forget, reload: load, lacksScript: () => lacksScript })
  }).finally(() => closeTab(tab))
}
