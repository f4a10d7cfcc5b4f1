import type { FillJob } from '../page/fill/job.ts'
import type { AgentCall, Answer, Arrival, Calls, View } from '../page/run/protocol.ts'
import { isWebAddress } from '../query/site-of.ts'
import type { SentRequest } from '../query/traces.ts'
import type { Form, PageSchema } from '../schema/page-schema.ts'
import { RunError } from './failure.ts'
import { takeTurn } from './pace.ts'
import type { RunOptions } from './site-run.ts'
import type { Tab } from './tab.ts'

export const DEFAULT_TIMEOUT_MS = 30_000
/** Redirects by script, and pages that reload while they wait for their results. */
const MOST_LOADS = 12

/** What came of an act, over all the documents that it led through. */
export interface Observation extends View, Pick<Answer<View>, 'isDone'> {
  navigations: SentRequest[]
}

type Act = Extract<AgentCall, { expectation: unknown }>

/** One site's use of a tab: each step keeps to the time limit, the pace and the allowed addresses, and can be aborted. */
export class Visit {
  /** The address that the tab was last seen at. */
  url = ''
  #lastRequestAt?: number
  /** The first search follows its form at once, as a press of the button would. */
  #hasSearched = false

  constructor(
    readonly tab: Tab,
    private readonly options: RunOptions,
  ) {}

  /** Opens a page and waits for its form. One in a frame of another origin is opened in the tab itself. */
  async arrive(url: string | undefined, saved?: Form): Promise<Arrival & { form?: Form }> {
    if (url) await this.#pace(url, this.#lastRequestAt)
    const arrival = await this.#limited(async () => {
      if (url) await this.#open(url)
      const call = { name: 'arrive', form: saved } as const
      return (await this.#acrossLoads<Arrival>(call, call)).seen
    })
    this.#reach(arrival.url)
    if (arrival.barrier) throw new RunError(arrival.barrier)
    const { frame } = arrival
    if (!frame || !isWebAddress(frame.url) || frame.url === url) return { ...arrival, form: saved }
    const controls = saved?.controls.map((control) => ({ ...control, path: control.path?.slice(frame.depth) })) ?? []
    return this.arrive(frame.url, saved && { ...saved, controls })
  }

  /** The arrival with the fields and options that its page makes only when a panel or a list opens, or a filter is added. */
  async lookInside(arrival: Arrival, filters: string[] = []): Promise<Arrival> {
    if (!arrival.hasMore && !(arrival.addsFilters && filters.length)) return arrival
    const call = { name: 'lookInside', filters } as const
    const { seen } = await this.#limited(() => this.#acrossLoads<PageSchema>(call, call))
    const hasForm = seen.forms.some(({ kind }) => kind === 'search')
    return { ...arrival, schema: hasForm ? seen : arrival.schema, hasMore: false }
  }

  /** Opens the address of results, and waits for them. */
  async open(url: string, { expectation }: Parameters<Calls['look']>[0]): Promise<Observation> {
    await this.#pace(url, this.#hasSearched ? this.#lastRequestAt : undefined)
    this.#hasSearched = true
    const sighting = await this.#limited(async () => {
      await this.#open(url)
      return this.#see({ name: 'look', expectation })
    })
    return { ...sighting, navigations: [{ url }, ...sighting.navigations] }
  }

  async act(act: Act): Promise<Observation> {
    if (act.name === 'turn') await this.#pace(this.url, this.#lastRequestAt)
    else this.#lastRequestAt = Date.now()
    this.#hasSearched = true
    return this.#limited(() => this.#see(act))
  }

  /** Fills a form and presses its button, unless a choice reloads the page first. */
  submit(job: FillJob, { along, expectation }: Parameters<Calls['press']>[0]): Promise<Observation> {
    this.#lastRequestAt = Date.now()
    this.#hasSearched = true
    return this.#limited(async () => {
      const { isDone = false, navigations = [] } = (await this.#call({ name: 'fill', job })) ?? {}
      const seen = await this.#see(isDone ? { name: 'press', along, expectation } : { name: 'look', expectation })
      return { ...seen, isDone: isDone && seen.isDone, navigations: [...navigations, ...seen.navigations] }
    })
  }

  /** Throws unless the address may be opened. */
  check(url: string): void {
    if (isWebAddress(url) && this.options.allows?.(url) !== false) return
    throw new RunError({
      code: 'not-allowed',
      detail: URL.canParse(url) ? new URL(url).host || new URL(url).protocol : url,
    })
  }

  #reach(url: string): void {
    // A page that its caller made, or a frame without an address, has been reached by no request.
    if (!url.startsWith('about:')) this.check(url)
    this.url = url
  }

  #open(url: string): Promise<void> {
    this.check(url)
    return this.tab.open(url)
  }

  async #see(act: Act): Promise<Observation> {
    const { seen, ...way } = await this.#acrossLoads<View>(act, { name: 'look', expectation: act.expectation })
    this.#reach(seen.page.url)
    return { ...seen, ...way }
  }

  /** Makes a call, and then another in each document that follows, until one stays. */
  async #acrossLoads<Seen>(first: AgentCall, then: AgentCall) {
    const navigations: SentRequest[] = []
    // Only a call that has had its effect can take the page down before it answers.
    let isDone = true
    for (let loads = 0; loads < 2 * MOST_LOADS; loads++) {
      const answer = await this.#call<Seen>(loads ? then : first)
      if (!answer) continue
      navigations.push(...answer.navigations)
      if (!loads) isDone = answer.isDone
      if (answer.seen) return { seen: answer.seen, navigations, isDone }
    }
    throw new RunError({ code: 'keeps-loading' })
  }

  /** Undefined if the document was replaced before it answered. */
  async #call<Seen>(call: AgentCall): Promise<Answer<Seen> | undefined> {
    const text = await this.tab.call(JSON.stringify(call))
    const answer: Answer<Seen> | undefined = text ? JSON.parse(text) : undefined
    if (answer?.problems?.[0]) throw new RunError(answer.problems[0])
    return answer
  }

  async #pace(url: string, lastAt?: number): Promise<void> {
    const wait = takeTurn(URL.canParse(url) ? new URL(url).host : '', lastAt)
    this.#lastRequestAt = Date.now() + wait
    if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait))
  }

  async #limited<Result>(work: () => Promise<Result>): Promise<Result> {
    const { signal, timeoutMs = DEFAULT_TIMEOUT_MS } = this.options
    if (signal?.aborted) throw new RunError({ code: 'aborted' })
    let [timer, abort]: [ReturnType<typeof setTimeout> | undefined, () => void] = [undefined, () => {}]
    const end = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new RunError({ code: 'timed-out', detail: String(timeoutMs / 1000) })), timeoutMs)
      abort = () => reject(new RunError({ code: 'aborted' }))
    })
    signal?.addEventListener('abort', abort)
    try {
      return await Promise.race([work(), end])
    } finally {
      clearTimeout(timer)
      signal?.removeEventListener('abort', abort)
    }
  }
}
