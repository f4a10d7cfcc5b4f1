import { type Arrival, rowKey } from '../page/run/protocol.ts'
import type { SitePlan } from '../query/plan/plan.ts'
import { requestOf } from '../query/request/request-of.ts'
import { isWebAddress } from '../query/site-of.ts'
import type { Form, PageSchema } from '../schema/page-schema.ts'
import { checkAnswer, isCredible, resultsOf, withExactMatch } from './answer.ts'
import { type Findings, judge } from './evidence.ts'
import { RunError } from './failure.ts'
import { expectationOf, settingsOf, type Wish, wishesOf, withoutOptions } from './question.ts'
import { renewDates } from './renew-dates.ts'
import { alongWith, type Step, stepsFor } from './steps.ts'
import type { Observation, Visit } from './visit.ts'

/** For options that a script has yet to draw. */
const PATIENCE_MS = 5000
const SPARE_STEPS = 4

/** The address that holds the whole search, if there is one. */
export function resultAddress({ site, plan }: SitePlan): string | undefined {
  const request = plan.replay === 'url' ? requestOf(site.schema, plan.settings) : null
  return request?.method === 'GET' && isWebAddress(request.url) ? request.url : undefined
}

/** Brings a site to the first page of its results, in as many steps as it takes to have every condition in force. */
export class Asking {
  wishes: Wish[]
  findings: Findings = new Map()
  form: Form
  readonly #sent = new Set<Wish>()
  /** The rows that the tab shows before each step. */
  #before: string[] = []
  #hasTried = false

  constructor(
    private readonly visit: Visit,
    private planned: SitePlan,
    private readonly announce: (status: 'filling' | 'searching') => void,
  ) {
    this.wishes = wishesOf(planned)
    this.form = withoutOptions(planned.site.schema)
  }

  /** `arrival` is that of the form's page, if the tab shows it already. */
  async run(arrival?: Arrival): Promise<Observation> {
    if (this.planned.site.schema.kind !== 'search') throw new RunError({ code: 'no-search' })
    this.#before = arrival?.before ?? []
    const url = resultAddress(this.planned)
    if (url) {
      const sighting = await this.#take({ by: 'address', wishes: this.wishes, url }).catch(unlessMoved)
      const isRead = arrival !== undefined || !isWebAddress(this.planned.site.url)
      if (sighting && !this.#lacking().length && (isRead || isCredible(sighting, this.wishes)))
        return resultsOf(sighting, this.wishes)
      // The saved form may be out of date, and the live one will tell.
      this.#sent.clear()
      this.findings = new Map()
    }
    const live = url || !arrival?.schema ? await this.#openForm(arrival?.url) : arrival.schema
    this.planned = renewDates(this.planned, live)
    this.wishes = wishesOf(this.planned)
    return this.#stepThrough()
  }

  async #openForm(url = this.planned.site.url): Promise<PageSchema> {
    if (!isWebAddress(url)) throw new RunError({ code: 'no-address' })
    const { schema, form = this.form, before } = await this.visit.arrive(url, this.form)
    if (!schema) throw new RunError({ code: 'form-gone' })
    this.form = form
    this.#before = before
    return schema
  }

  #lacking = (): Wish[] => this.wishes.filter((wish) => (this.findings.get(wish)?.state ?? 'lost') === 'lost')

  async #stepThrough(): Promise<Observation> {
    const { schema } = this.planned.site
    const tried = new Set<string>()
    let again: Step | undefined
    let isApart = false
    for (let left = 3 * this.wishes.length + SPARE_STEPS; left > 0; left--) {
      const lacking = this.#lacking()
      const keyOf = ({ by, wishes }: Step) =>
        [by, ...[wishes, lacking].map((it) => Object.keys(settingsOf(it)))].join(' ')
      const step = again ?? stepsFor(schema, this.wishes, lacking, this.visit.url).find((it) => !tried.has(keyOf(it)))
      if (!step) break
      tried.add(keyOf(step))
      again = undefined
      let sighting: Observation
      try {
        sighting = await this.#take(step)
      } catch (error) {
        // A result page need not have the form or the link, and an address may do instead.
        if (!isAbsence(error) || (step.by === 'form' && !this.findings.size)) throw error
        isApart ||= step.by === 'form'
        continue
      }
      if (this.#lacking().length) continue
      // A choice may reload the page only to draw the rest of the form.
      if (sighting.isDone || sighting.isFresh) return resultsOf(sighting, step.wishes)
      again = step
    }
    const [lost] = this.#lacking()
    throw new RunError(lost ? { code: isApart ? 'sent-apart' : 'lost', label: lost.label } : { code: 'keeps-loading' })
  }

  async #take(step: Step): Promise<Observation> {
    this.announce(step.by === 'form' ? 'filling' : 'searching')
    const seen = await this.#act(step).finally(() => {
      this.#hasTried = true
    })
    checkAnswer(seen)
    if (seen.isDone || step.by !== 'form') for (const wish of step.wishes) this.#sent.add(wish)
    const sighting = withExactMatch(seen, this.wishes)
    this.findings = judge(this.wishes, sighting, this.#sent, this.findings, this.planned.site.url)
    this.#before = seen.page.records.map(rowKey)
    return sighting
  }

  #act(step: Step): Promise<Observation> {
    const { visit, form } = this
    const expectation = expectationOf(form, this.wishes, this.#before)
    if (step.by === 'address') return visit.open(step.url, { expectation })
    const [{ link, traces = [], option = '' } = {}] = step.wishes
    if (link) return visit.act({ name: 'follow', link: { url: link, traces, text: option }, expectation })
    const job = { form, settings: settingsOf(step.wishes), searching: true, patienceMs: PATIENCE_MS }
    // Only the first try: an address that lost a link is not opened again.
    const along = this.#hasTried ? undefined : alongWith(step.wishes, this.wishes)
    return visit.submit(job, { along, expectation })
  }
}

const isAbsence = (error: unknown): boolean =>
  error instanceof RunError && ['form-gone', 'control-gone', 'option-gone'].includes(error.failure.code)

function unlessMoved(error: unknown): undefined {
  const isMoved =
    error instanceof RunError &&
    error.failure.code === 'http-error' &&
    /^(400|404|405|410)$/.test(error.failure.detail ?? '')
  if (!isMoved) throw error
}
