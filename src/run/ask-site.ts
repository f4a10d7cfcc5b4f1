import { type Arrival, rowKey } from '../page/run/protocol.ts'
import type { SitePlan } from '../query/plan/plan.ts'
import { requestOf } from '../query/request/request-of.ts'
import { isWebAddress } from '../query/site-of.ts'
import { carries, mostMention } from '../query/traces.ts'
import type { Form } from '../schema/page-schema.ts'
import { type Findings, judge } from './evidence.ts'
import { RunError } from './failure.ts'
import { expectationOf, settingsOf, type Wish, wishesOf, withoutOptions } from './question.ts'
import { type Step, stepsFor } from './steps.ts'
import type { Sighting, Visit } from './visit.ts'

/** For options that a script has yet to draw. */
const PATIENCE_MS = 8000
const SPARE_STEPS = 4

/** The address that holds the whole search, if there is one. */
export function resultAddress({ site, plan }: SitePlan): string | undefined {
  const request = plan.replay === 'url' ? requestOf(site.schema, plan.settings) : null
  return request?.method === 'GET' && isWebAddress(request.url) ? request.url : undefined
}

/** Throws if the page is no answer. A request that failed explains rows that did not come. */
export function checkAnswer({ barrier, isFresh, page, requests }: Sighting): void {
  // Some sites answer "not found" for a search that finds nothing.
  if (barrier && !(barrier.detail === '404' && page.total === 0)) throw new RunError(barrier)
  const failed = requests.findLast(({ status }) => status !== null && status !== 204)?.status ?? 200
  if (isFresh || page.total === 0 || (failed > 0 && failed < 400)) return
  if (failed === 401) throw new RunError({ code: 'sign-in' })
  throw new RunError(failed ? { code: 'http-error', detail: String(failed) } : { code: 'unreachable' })
}

/** Brings a site to the first page of its results, in as many steps as it takes to have every condition in force. */
export class Asking {
  readonly wishes: Wish[]
  findings: Findings = new Map()
  form: Form
  readonly #sent = new Set<Wish>()
  /** The rows that the tab shows before each step. */
  #before: string[] = []

  constructor(
    private readonly visit: Visit,
    private readonly planned: SitePlan,
    private readonly announce: (status: 'filling' | 'searching') => void,
  ) {
    this.wishes = wishesOf(planned)
    this.form = withoutOptions(planned.site.schema)
  }

  /** `arrival` is that of the form's page, if the tab shows it already. */
  async run(arrival?: Arrival): Promise<Sighting> {
    if (this.planned.site.schema.kind !== 'search') throw new RunError({ code: 'no-search' })
    this.#before = arrival?.before ?? []
    const url = resultAddress(this.planned)
    if (url) {
      const sighting = await this.#take({ by: 'address', wishes: this.wishes, url }).catch(unlessMoved)
      const isRead = arrival !== undefined || !isWebAddress(this.planned.site.url)
      if (sighting && !this.#lacking().length && (isRead || this.#isCredible(sighting)))
        return this.#accept(sighting, this.wishes)
      // The saved form may be out of date, and the live one will tell.
      this.#sent.clear()
      this.findings = new Map()
    }
    if (url || !arrival) await this.#openForm(arrival?.url)
    return this.#stepThrough()
  }

  async #openForm(url = this.planned.site.url): Promise<void> {
    if (!isWebAddress(url)) throw new RunError({ code: 'no-address' })
    const { schema, form = this.form, before } = await this.visit.arrive(url, this.form)
    if (!schema) throw new RunError({ code: 'form-gone' })
    this.form = form
    this.#before = before
  }

  #lacking = (): Wish[] => this.wishes.filter((wish) => (this.findings.get(wish)?.state ?? 'lost') === 'lost')

  /** A site that has renamed a field ignores the saved name without a word. */
  #isCredible({ checks, page, quotes, subject }: Sighting): boolean {
    return this.wishes.every(({ control, text, link }) => {
      const { verdict, name = control.name } = checks.find((check) => check.control === control.id) ?? {}
      if (verdict === 'held' || link || subject) return true
      return (
        name === control.name &&
        (!text || (page.records.length ? mostMention(page.records, [text]) : quotes || page.total === 0))
      )
    })
  }

  async #stepThrough(): Promise<Sighting> {
    const { schema } = this.planned.site
    const tried = new Set<string>()
    let again: Step | undefined
    let obstacle: unknown
    for (let left = 3 * this.wishes.length + SPARE_STEPS; left > 0; left--) {
      const lacking = this.#lacking()
      const keyOf = ({ by, wishes }: Step) =>
        [by, ...[wishes, lacking].map((it) => Object.keys(settingsOf(it)))].join(' ')
      const step = again ?? stepsFor(schema, this.wishes, lacking, this.visit.url).find((it) => !tried.has(keyOf(it)))
      if (!step) break
      tried.add(keyOf(step))
      again = undefined
      let sighting: Sighting
      try {
        sighting = await this.#take(step)
      } catch (error) {
        // A result page need not have the form or the link, and an address may do instead.
        if (!isAbsence(error) || (step.by === 'form' && !this.findings.size)) throw error
        obstacle = step.by === 'form' ? error : obstacle
        continue
      }
      if (this.#lacking().length) continue
      // A choice may reload the page only to draw the rest of the form.
      if (sighting.isDone || sighting.isFresh) return this.#accept(sighting, step.wishes)
      again = step
    }
    const [lost] = this.#lacking()
    throw obstacle ?? new RunError(lost ? { code: 'lost', label: lost.label } : { code: 'keeps-loading' })
  }

  async #take(step: Step): Promise<Sighting> {
    const { visit, wishes, form } = this
    const expectation = expectationOf(form, wishes, this.#before)
    const [{ link = '', traces = [], setting } = {} as Partial<Wish>] = step.wishes
    this.announce(step.by === 'form' ? 'filling' : 'searching')
    const sighting = await (step.by === 'address'
      ? visit.open(step.url, { expectation })
      : step.by === 'link'
        ? visit.act({ name: 'follow', link: { url: link, traces, text: optionTextOf(setting) }, expectation })
        : visit.act({
            name: 'submit',
            job: { form, settings: settingsOf(step.wishes), searching: true, patienceMs: PATIENCE_MS },
            expectation,
          }))
    checkAnswer(sighting)
    if (sighting.isDone || step.by !== 'form') for (const wish of step.wishes) this.#sent.add(wish)
    const shown = isExactMatch(sighting, wishes) ? asOneRecord(sighting) : { ...sighting, subject: undefined }
    this.findings = judge(wishes, shown, this.#sent, this.findings, shown.subject ? '' : this.planned.site.url)
    this.#before = sighting.page.records.map(rowKey)
    return shown
  }

  /** Rows that were drawn before the last step are its results only if something says that it chose them too. */
  #accept(sighting: Sighting, wishes: Wish[]): Sighting {
    const { isFresh, hasReacted, isNewDocument, requests, page } = sighting
    if (isFresh || !wishes.length || (hasReacted && !page.records.length)) return sighting
    const isBorneOut = (wish: Wish) => {
      const shown = wish.text ?? optionTextOf(wish.setting)
      if (shown && mostMention(page.records, [shown])) return true
      const isCarried = [{ url: page.url }, ...requests].some((it) => wish.traces.every((trace) => carries(it, trace)))
      return !wish.text && (isNewDocument || isCarried)
    }
    if (wishes.every(isBorneOut)) return sighting
    throw new RunError({ code: 'no-answer' })
  }
}

const optionTextOf = (setting?: Wish['setting']): string =>
  (setting && 'options' in setting && setting.options[0]?.text) || ''

const isAbsence = (error: unknown): boolean =>
  error instanceof RunError && ['form-gone', 'control-gone', 'option-gone'].includes(error.failure.code)

function unlessMoved(error: unknown): undefined {
  const isMoved =
    error instanceof RunError &&
    error.failure.code === 'http-error' &&
    /^(400|404|405|410)$/.test(error.failure.detail ?? '')
  if (!isMoved) throw error
}

/** The search was led on to the page of the one thing that it found. */
function isExactMatch({ subject, navigations, page, checks }: Sighting, wishes: Wish[]): boolean {
  const isTyped = (id: string) => wishes.some(({ control, text }) => text && control.id === id)
  const isEchoed = checks.some(({ control, verdict }) => verdict === 'held' && isTyped(control))
  const [{ url = page.url } = {}] = navigations
  return subject !== undefined && !isEchoed && new URL(url).pathname !== new URL(page.url).pathname
}

const asOneRecord = (sighting: Sighting): Sighting => ({
  ...sighting,
  isFresh: true,
  checks: [],
  page: { ...sighting.page, records: sighting.subject ? [sighting.subject] : [], total: 1, next: null },
})
