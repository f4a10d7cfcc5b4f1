import type { PageSchema } from '../../schema/page-schema.ts'
import { addFilters } from '../fill/add-filter.ts'
import { fillForm } from '../fill/fill-form.ts'
import { click } from '../fill/gestures.ts'
import type { FillJob, FillProblem } from '../fill/job.ts'
import { nextTask } from '../fill/waiting.ts'
import { lookInside } from '../look-inside/look-inside.ts'
import { readPage } from '../read-page.ts'
import type { Reading, ReadOptions } from '../reading.ts'
import type { CaptureOptions } from '../results/capture-results.ts'
import { Activity } from './activity.ts'
import { arrivalOf, isLargeFrame } from './arrival.ts'
import { findLink, keepInTab, takeAlong } from './clicks.ts'
import { findRows, type Rows } from './find-rows.ts'
import type { AgentCall, Along, Answer, Arrival, Expectation, View } from './protocol.ts'
import { scrollOn } from './scroll-on.ts'
import { type Judged, quiet, settle } from './settle.ts'
import { type Before, stateOf, viewOf } from './view.ts'

const INSIDE_MS = 5000
const NOTHING: Expectation = { before: [], texts: [], traces: [] }

/** The runner's hands and eyes in one document. */
class Agent {
  readonly #activity = new Activity(document)
  /** The page as it was before the last act. Absent in a document that an act loaded. */
  #before?: Before
  #rows?: Rows
  #lastAct = new AbortController()
  /** Starts the search that has been filled in. */
  #press?: () => void

  constructor(private readonly options: CaptureOptions) {}

  async answer(call: AgentCall): Promise<Answer<View | Arrival | PageSchema>> {
    if (call.name === 'lookInside') {
      if (await addFilters(document, call.filters)) await quiet(this.#activity)
      const read = (opened: ReadOptions['opened']) => readPage(document, { ...this.options, opened })
      return { seen: (await lookInside(document, read, INSIDE_MS)).reading.schema, isDone: true, navigations: [] }
    }
    const activity = this.#activity
    const { problems, isDone } = await this.#act(call)
    if (call.name === 'fill') return { problems, isDone, navigations: activity.navigations.splice(0) }
    // A form is sent a task after its button was pressed.
    if (this.#before) await nextTask()
    const seen = problems.length
      ? undefined
      : await (call.name === 'arrive'
          ? settle(activity, [], () => arrivalOf(this.#read(), call.form, () => this.#findRows(NOTHING)))
          : settle(activity, call.expectation.traces, () => this.#view(call.expectation)))
    return { seen: seen?.(), problems, isDone, navigations: activity.navigations.splice(0) }
  }

  #read = (): Reading => readPage(document, this.options)

  async #act(call: Exclude<AgentCall, { name: 'lookInside' }>): Promise<{ problems: FillProblem[]; isDone: boolean }> {
    const done = { problems: [], isDone: true }
    if (call.name === 'arrive' || call.name === 'look') return done
    if (call.name === 'press') return { problems: [], isDone: this.#start(call.along) }
    const { documents } = this.#activity
    this.#before = stateOf(documents)
    this.#lastAct.abort()
    this.#lastAct = new AbortController()
    keepInTab(documents)
    this.#activity.act()
    if (call.name === 'fill') return this.#fill(call.job)
    if (call.name === 'turn') {
      // The page may have drawn itself again since it was read.
      const isKept = (this.#rows?.nextElement ?? this.#rows?.elements.at(-1)?.[0])?.isConnected
      const { nextElement, elements } = isKept && this.#rows ? this.#rows : this.#findRows(call.expectation)
      const last = elements.at(-1)?.[0]
      if (nextElement) click(nextElement as HTMLElement)
      else if (last) await scrollOn(last, this.#activity)
      return done
    }
    const link = findLink(documents, call.link)
    if (!link) return { problems: [{ code: 'option-gone', detail: call.link.text }], isDone: false }
    click(link)
    return done
  }

  async #fill(job: FillJob): Promise<{ problems: FillProblem[]; isDone: boolean }> {
    const { problems, press = () => {} } = await fillForm(this.#read, job)
    // A choice is reloading the page. What is left to do is done on the next.
    if (this.#activity.navigations.length) return { problems: [], isDone: false }
    this.#press = press
    // Facets without a button have acted as they changed.
    const isLive = job.form.submission.submitter === null
    return { problems: problems.filter(({ code }) => !(isLive && code === 'no-button')), isDone: true }
  }

  /** False if the page has reloaded since it was filled, or has begun to. */
  #start(along?: Along): boolean {
    if (!this.#press || this.#activity.navigations.length) return false
    if (along) takeAlong(along, this.#lastAct.signal)
    this.#press()
    return true
  }

  /** Where results may be: a frame that the act loaded, the one that had them last, the page, its other frames. */
  #findRows(expectation: Expectation): Rows {
    const [top = document, ...frames] = this.#activity.documents
    const large = frames.filter(({ defaultView }) => isLargeFrame(defaultView?.frameElement))
    const likely = large.filter(
      (page) => page === this.#rows?.document || this.#before?.documents.includes(page) === false,
    )
    return findRows([...new Set([...likely, top, ...large])], expectation, this.options)
  }

  #view(expectation: Expectation): Judged<() => View> {
    const rows = this.#findRows(expectation)
    this.#rows = rows
    return viewOf(rows, expectation, { activity: this.#activity, before: this.#before, read: this.#read })
  }
}

/** Defines `formlensRun`, once in a document. */
export function installAgent(options: CaptureOptions = {}): void {
  // An element with this id would show through as a property of the window.
  if (Object.hasOwn(globalThis, 'formlensRun')) return
  const agent = new Agent(options)
  globalThis.formlensRun = (request) =>
    agent
      .answer(JSON.parse(request))
      .catch((error): Answer<never> => {
        return { problems: [{ code: 'page-error', detail: String(error) }], isDone: false, navigations: [] }
      })
      .then(JSON.stringify)
}
