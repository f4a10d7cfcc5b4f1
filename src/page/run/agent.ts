import { carries, mentions } from '../../query/traces.ts'
import type { Form } from '../../schema/page-schema.ts'
import { addressOf, rectOf } from '../capture/dom.ts'
import { checkForm } from '../fill/check-form.ts'
import { fillForm } from '../fill/fill-form.ts'
import { click } from '../fill/gestures.ts'
import type { FillJob, FillProblem } from '../fill/job.ts'
import { locate } from '../fill/locate.ts'
import { readPage } from '../read-page.ts'
import type { Reading } from '../reading.ts'
import type { CaptureOptions } from '../results/capture-results.ts'
import { Activity } from './activity.ts'
import { barrierOn, drawnTextOf } from './barrier.ts'
import { findLink, keepInTab } from './clicks.ts'
import { findRows, type Rows } from './find-rows.ts'
import { type Answer, type Arrival, type Call, type Expectation, rowKey, type View } from './protocol.ts'
import { scrollOn } from './scroll-on.ts'
import { isOwn, type Judged, settle } from './settle.ts'
import { subjectOf } from './subject.ts'

/** A page may answer in a way that nothing announces, such as an interval or a worker. */
const UNANNOUNCED_MS = 2000
/** A frame that is smaller shows a button or an advert. */
const SMALLEST_FRAME = 20_000

const NOTHING: Expectation = { before: [], texts: [], traces: [] }

function areaOf(frame: Element | null | undefined): number {
  const { width = 0, height = 0 } = frame ? rectOf(frame) : {}
  return width * height
}

/** The frame of another origin that held the saved form, else the largest. */
function frameToOpen(reading: Reading, form?: Form): Arrival['frame'] {
  const unread = form && locate(reading, { form, settings: {}, searching: false }).changes[0]
  const [frame] = reading.unreadFrames
    .filter(({ element, origin }) => (form ? origin === unread?.detail : areaOf(element) >= SMALLEST_FRAME))
    .sort((a, b) => areaOf(b.element) - areaOf(a.element))
  return frame && { url: (frame.element as HTMLIFrameElement).src, depth: frame.path.length }
}

/** The runner's hands and eyes in one document. */
class Agent {
  readonly #activity = new Activity(document)
  /** The page as it was before the last act. Absent in a document that an act loaded. */
  #before?: { documents: Document[]; state: string }
  #rows?: Rows

  constructor(private readonly options: CaptureOptions) {}

  async answer(call: Call): Promise<Answer<View | Arrival>> {
    const activity = this.#activity
    const { problems, isDone } = await this.#act(call)
    const seen = problems.length
      ? undefined
      : await (call.name === 'arrive'
          ? settle(activity, [], () => this.#arrival(call.form))
          : settle(activity, call.expectation.traces, () => this.#view(call.expectation)))
    return { seen: seen?.(), problems, isDone, navigations: activity.navigations.splice(0) }
  }

  #read = (): Reading => readPage(document, this.options)

  #state = (): string => this.#activity.documents.map((page) => addressOf(page) + drawnTextOf(page)).join()

  async #act(call: Call): Promise<{ problems: FillProblem[]; isDone: boolean }> {
    const done = { problems: [], isDone: true }
    if (call.name === 'arrive' || call.name === 'look') return done
    const { documents } = this.#activity
    this.#before = { documents, state: this.#state() }
    keepInTab(documents)
    this.#activity.act()
    if (call.name === 'submit') return this.#submit(call.job)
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

  async #submit(job: FillJob): Promise<{ problems: FillProblem[]; isDone: boolean }> {
    const { problems, press } = await fillForm(this.#read, job)
    // A choice is reloading the page. What is left to do is done on the next.
    if (this.#activity.navigations.length) return { problems: [], isDone: false }
    press?.()
    // Facets without a button have acted as they changed.
    const isLive = job.form.submission.submitter === null
    return { problems: problems.filter(({ code }) => !(isLive && code === 'no-button')), isDone: true }
  }

  /** Where results may be: a frame that the act loaded, the one that had them last, the page, its other frames. */
  #findRows(expectation: Expectation): Rows {
    const [top = document, ...frames] = this.#activity.documents
    const large = frames.filter(({ defaultView }) => areaOf(defaultView?.frameElement) >= SMALLEST_FRAME)
    const likely = large.filter(
      (page) => page === this.#rows?.document || this.#before?.documents.includes(page) === false,
    )
    return findRows([...new Set([...likely, top, ...large])], expectation, this.options)
  }

  #arrival(form?: Form): Judged<() => Arrival> {
    const reading = this.#read()
    const { forms } = reading.schema
    const hasForm = form
      ? locate(reading, { form, settings: {}, searching: false }).form !== undefined
      : forms.some(({ kind }) => kind === 'search')
    const frame = hasForm ? undefined : frameToOpen(reading, form)
    // A sign-in page may have the site's header, with its search box.
    const isExpected = hasForm && forms.some(({ kind, siteWide }) => kind === 'search' && !siteWide)
    const barrier = barrierOn(document, () => forms, isExpected)
    const seen = () => ({
      url: addressOf(document),
      schema: hasForm ? reading.schema : undefined,
      frame,
      barrier,
      before: this.#findRows(NOTHING).page.records.map(rowKey),
    })
    if (hasForm && form) return { seen, certainty: 'sure' }
    return { seen, certainty: hasForm || frame || barrier ? 'likely' : 'none' }
  }

  #view(expectation: Expectation): Judged<() => View> {
    const { texts, traces, asked, isGuess } = expectation
    const rows = this.#findRows(expectation)
    const { page, shape, isFresh, fits } = rows
    let reading: Reading | undefined
    const read = () => (reading ??= this.#read())
    const isNewDocument = !this.#before?.documents.includes(rows.document)
    const text = drawnTextOf(rows.document)
    const quotes = texts.some((typed) => mentions(text, typed))
    const isExpected = fits || page.total !== null || (quotes && !page.records.length)
    const barrier = barrierOn(rows.document, () => read().schema.forms, isExpected)
    const requestsOf = () =>
      (this.#activity.work?.requests ?? []).filter((it) => isOwn(it) || traces.some((trace) => carries(it, trace)))
    const hasReacted = () => isNewDocument || requestsOf().length > 0 || this.#state() !== this.#before?.state

    const seen = (): View => {
      this.#rows = rows
      return {
        ...{ page, shape, barrier, isFresh, isNewDocument, quotes },
        hasReacted: hasReacted(),
        isScripted: this.#activity.isScripted,
        requests: requestsOf(),
        checks: asked ? checkForm(read(), asked) : [],
        subject: isNewDocument && asked ? subjectOf(rows.document, page, texts) : undefined,
      }
    }
    if (isNewDocument && isFresh && fits) return { seen, certainty: 'sure' }
    const isAnswer = isFresh || barrier || isGuess || (page.total === 0 && hasReacted())
    if (isAnswer) return { seen, certainty: 'likely' }
    return { seen, certainty: 'none', leastMs: isNewDocument || requestsOf().length ? 0 : UNANNOUNCED_MS }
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
