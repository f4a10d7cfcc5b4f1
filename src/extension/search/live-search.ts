import browser from 'webextension-polyfill'
import type { SitePlan } from '../../query/plan/plan.ts'
import { resultAddress } from '../../run/ask-site.ts'
import { needsPerson } from '../../run/failure.ts'
import { runSites } from '../../run/run-sites.ts'
import { DEFAULT_PAGES, type SiteRun } from '../../run/site-run.ts'
import { hasAccess, originsOf } from './access.ts'
import { BrowserTab } from './browser-tab.ts'
import { isRunning, QUESTION_KEY, type Question, type SearchProgress, type SiteState, save, stateKey } from './store.ts'

const unstarted = ({ plan }: SitePlan): SiteState => ({
  status: 'needs-access',
  plan,
  records: [],
  total: null,
  pages: 0,
  limit: DEFAULT_PAGES,
})

/** A search in the service worker. Each change of a site's state is stored, and so reaches the views. */
export class LiveSearch {
  readonly question: Question
  readonly states: SiteState[]
  #stopper = new AbortController()
  #isReplaced = false

  constructor({ question, states }: SearchProgress) {
    this.question = question
    this.states = states
  }

  /** Stores a new search in the place of the last. */
  static async begin(question: Question, last?: LiveSearch): Promise<LiveSearch> {
    const states = question.sites.map(unstarted)
    const entries = (all: unknown[]) => Object.fromEntries(all.map((state, site) => [stateKey(site), state]))
    if (last) last.#isReplaced = true
    last?.stop()
    await save({ ...entries(last?.states.map(() => null) ?? []), ...entries(states), [QUESTION_KEY]: question })
    return new LiveSearch({ question, states })
  }

  sitesThat(test: (state: SiteState) => boolean): number[] {
    return this.states.flatMap((state, site) => (test(state) ? site : []))
  }

  originsOf(site: number): string[] {
    const planned = this.question.sites[site]
    return planned ? originsOf(planned, this.states[site]?.failure) : []
  }

  /** Starts those of the sites that wait for access and have it. */
  async startAllowed(): Promise<void> {
    const waiting = () => this.sitesThat(({ status }) => status === 'needs-access')
    const allowed = await Promise.all(
      waiting().map(async (site) => ((await hasAccess(this.originsOf(site))) ? site : -1)),
    )
    void this.run(waiting().filter((site) => allowed.includes(site)))
  }

  /** Searches sites from their first page. The rows that they have stay in sight until there are as many again. */
  async run(sites: number[], moreTimes = 1): Promise<void> {
    if (sites.length === 0 || this.#isReplaced) return
    const pages = moreTimes * Math.max(...sites.map((site) => this.states[site]?.limit ?? 1))
    const origins = sites.map((site) => this.originsOf(site))
    const tabs = new Map<number, BrowserTab>()
    const report = (run: Partial<SiteRun>, at: number) => {
      const [site = -1, tab] = [sites[at], tabs.get(at)]
      const before = this.states[site]
      if (!before) return
      const state = { ...before, failure: undefined, more: undefined, ...run, limit: pages }
      // Where we may not look, the user may have to sign in.
      const isHandedOver = needsPerson(run.failure) || run.failure?.code === 'no-access'
      if (isHandedOver) void tab?.release()
      const isBehind = state.records.length < before.records.length && (isRunning(state) || run.failure)
      const { records, total } = isBehind ? before : state
      void this.#set(site, { ...state, records, total, tabId: isRunning(state) || isHandedOver ? tab?.id : undefined })
    }
    const openTab = async (_: SitePlan, at: number) => {
      const tab = new BrowserTab(origins[at] ?? [], () => report({}, at))
      tabs.set(at, tab)
      return tab
    }
    for (const at of sites.keys()) report({ status: 'opening' }, at)
    const plans = sites.flatMap((site) => this.question.sites[site] ?? [])
    await runSites(plans, { pages, signal: this.#stopper.signal, openTab, report })
  }

  /** Without access, all that can be done is to open a site for the user. */
  async openUnchecked(site: number): Promise<void> {
    const planned = this.question.sites[site]
    if (!planned || this.#isReplaced) return
    const url = resultAddress(planned)
    const state: SiteState = { ...unstarted(planned), status: 'unchecked', url }
    this.states[site] = state
    const tab = await browser.tabs.create({ url: url ?? planned.site.url, active: false })
    await this.#set(site, { ...state, tabId: tab.id })
  }

  stop(): void {
    this.#stopper.abort()
    this.#stopper = new AbortController()
    this.states.forEach((state, site) => {
      if (state.status === 'needs-access')
        void this.#set(site, { ...state, status: 'failed', failure: { code: 'aborted' } })
    })
  }

  /** Takes up what a service worker that was stopped has left. */
  async resume(): Promise<void> {
    const cutOff = this.sitesThat((state) => isRunning(state) && state.status !== 'needs-access')
    await Promise.allSettled(cutOff.map(async (site) => browser.tabs.remove(this.states[site]?.tabId ?? [])))
    void this.run(cutOff)
    await this.startAllowed()
  }

  async #set(site: number, state: SiteState): Promise<void> {
    this.states[site] = state
    for (let kept = state; !this.#isReplaced && this.states[site] === state; ) {
      const isSaved = await save({ [stateKey(site)]: kept }).then(
        () => true,
        () => false,
      )
      if (isSaved || kept.records.length === 0) return
      // Session storage holds 10 MB.
      kept = { ...kept, records: kept.records.slice(0, kept.records.length >> 1), isCut: true }
    }
  }
}
