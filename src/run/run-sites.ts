import pMap from 'p-map'
import type { Arrival, Expectation } from '../page/run/protocol.ts'
import type { Plan, SitePlan } from '../query/plan/plan.ts'
import { checkAnswer } from './answer.ts'
import { Asking } from './ask-site.ts'
import { confirmedPlan, evidenceFor } from './evidence.ts'
import { failureOf, needsPerson, RunError, type RunFailure } from './failure.ts'
import { expectationOf } from './question.ts'
import { readPages } from './read-pages.ts'
import { DEFAULT_PAGES, type RunOptions, type SiteRun, type SitesOptions } from './site-run.ts'
import type { Tab } from './tab.ts'
import { type Observation, Visit } from './visit.ts'

const MOST_TABS = 12

export interface SiteOptions extends RunOptions {
  report?(run: SiteRun): void
  /** The tab shows the form already, as this found it. */
  arrival?: Arrival
}

type Update = (change: Partial<SiteRun>) => void

/** A pager's link may forget a condition. Only one that the first page showed can be missed. */
function checkLaterPage({ findings }: Asking, first: Observation, sighting: Observation): void {
  const isOtherTotal =
    sighting.page.total !== null && first.page.total !== null && sighting.page.total !== first.page.total
  for (const [wish, { evidence }] of findings) {
    const wasShown = evidence.some((sign) => sign !== 'address' && sign !== 'request')
    const wouldShow = (wasShown && sighting.page.total === null) || (evidence.length > 0 && isOtherTotal)
    if (wouldShow && !evidenceFor(wish, sighting).length) throw new RunError({ code: 'lost', label: wish.label })
  }
}

const NO_PLAN: Plan = { conditions: [], asks: {}, presets: [], settings: {}, replay: 'browser', missing: [] }

const newRun = (plan: Plan): SiteRun => ({ status: 'opening', plan, records: [], total: null, pages: 0 })

/** A site that failed before it could be asked. */
export const failedRun = (failure: RunFailure, plan = NO_PLAN): SiteRun => ({
  ...newRun(plan),
  status: 'failed',
  failure,
})

/** Keeps a run up to date through some work, and ends it by what was seen. A failure is in the result, and is never thrown. */
async function tracked(plan: Plan, { report }: SiteOptions, work: (update: Update) => Promise<void>): Promise<SiteRun> {
  let run = newRun(plan)
  function update(change: Partial<SiteRun>): SiteRun {
    run = { ...run, ...change }
    report?.(run)
    return run
  }
  update({})
  return work(update).then(
    () => update({ status: run.records.length ? 'ok' : 'empty' }),
    (error) => update({ status: 'failed', failure: failureOf(error) }),
  )
}

/** Takes one site's plan through a tab, and leaves the tab open. */
export function runSite(tab: Tab, planned: SitePlan, options: SiteOptions = {}): Promise<SiteRun> {
  return tracked(planned.plan, options, async (update) => {
    const visit = new Visit(tab, options)
    const asking = new Asking(visit, planned, (status) => update({ status }))
    const first = await asking
      .run(options.arrival)
      .finally(() => update({ plan: confirmedPlan(planned.plan, asking.findings) }))
    const paging = {
      limit: options.pages ?? DEFAULT_PAGES,
      expectation: {
        ...expectationOf(asking.form, asking.wishes, []),
        trustsAddress: asking.wishes.every(({ traces }) => traces.length > 0),
      },
      check: (sighting: Observation) => checkLaterPage(asking, first, sighting),
    }
    for await (const pages of readPages(visit, first, paging))
      update({ status: 'reading', url: first.page.url, ...pages })
  })
}

/** Reads the result page that a tab shows, and those that follow it. `like` says which of its lists. */
export function readShownPages(tab: Tab, options: SiteOptions & Pick<Expectation, 'like'> = {}): Promise<SiteRun> {
  return tracked(NO_PLAN, options, async (update) => {
    const visit = new Visit(tab, options)
    const expectation = { before: [], texts: [], traces: [], like: options.like }
    const first = await visit.act({ name: 'look', expectation })
    checkAnswer(first)
    const paging = { limit: options.pages ?? DEFAULT_PAGES, expectation }
    for await (const pages of readPages(visit, first, paging))
      update({ status: 'reading', url: first.page.url, ...pages })
  })
}

/** Runs sites side by side, each in a tab of its own. */
export function runSites(plans: SitePlan[], { openTab, report, ...options }: SitesOptions): Promise<SiteRun[]> {
  async function runInTab(planned: SitePlan, site: number): Promise<SiteRun> {
    let tab: Tab
    try {
      if (options.signal?.aborted) throw new RunError({ code: 'aborted' })
      tab = await openTab(planned, site)
    } catch (error) {
      const run = failedRun(failureOf(error), planned.plan)
      report?.(run, site)
      return run
    }
    const arrival = options.arrivals?.[site]
    const run = await runSite(tab, planned, { ...options, arrival, report: (it) => report?.(it, site) })
    if (!needsPerson(run.failure)) await tab.close().catch(() => {})
    return run
  }
  return pMap(plans, runInTab, { concurrency: MOST_TABS })
}
