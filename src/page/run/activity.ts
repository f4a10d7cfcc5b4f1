import type { SentRequest } from '../../query/traces.ts'
import { all, first } from '../capture/dom.ts'
import { ACT, ASK, DRAW, PROGRESS, REPORT, type Work } from './work.ts'

/** A document and those of its frames that can be read, outermost first. */
export function documentsIn(root: Document): Document[] {
  const frames = all(root, 'iframe,frame') as HTMLIFrameElement[]
  return [root, ...frames.flatMap(({ contentDocument }) => (contentDocument ? documentsIn(contentDocument) : []))]
}

export const timingOf = ({ defaultView }: Document) =>
  defaultView?.performance.getEntriesByType('navigation')[0] as PerformanceNavigationTiming | undefined

/** Undefined where no watcher runs. */
function workIn({ defaultView }: Document): Work | undefined {
  let work: Work | undefined
  const take = (event: Event) => {
    work = JSON.parse((event as CustomEvent).detail)
  }
  defaultView?.addEventListener(REPORT, take)
  defaultView?.dispatchEvent(new Event(ASK))
  defaultView?.removeEventListener(REPORT, take)
  return work
}

/** Deferred scripts have run too. */
const isParsed = (page: Document): boolean =>
  page.readyState === 'complete' || Boolean(timingOf(page)?.domContentLoadedEventEnd)

/** What goes on in a page and its frames. */
export class Activity {
  /** When the page last changed, or finished something that it was waiting for. */
  lastEvent = Number.NEGATIVE_INFINITY
  /** Counts the changes to the page, so that it is not read twice in one state. */
  changes = 0
  /** The navigations that began since the last act, in frames too. */
  navigations: SentRequest[] = []
  readonly #followed = new WeakSet<Document>()
  readonly #leaving = new WeakSet<Document>()
  #wake = () => {}

  constructor(private readonly top: Document) {}

  get documents(): Document[] {
    const documents = documentsIn(this.top)
    for (const page of documents) if (!this.#followed.has(page)) this.#follow(page)
    return documents
  }

  get isLeaving(): boolean {
    return this.#leaving.has(this.top)
  }

  /** Nothing is worth reading yet. */
  get isChangingPage(): boolean {
    return !isParsed(this.top) || this.documents.some((page) => this.#leaving.has(page))
  }

  get isLoaded(): boolean {
    return this.documents.every(({ readyState }) => readyState === 'complete')
  }

  /** Without a script, nothing changes once it is loaded. */
  get isScripted(): boolean {
    return this.documents.some((page) => first(page, 'script:not([type*=json i]),[onload],[onsubmit],[onclick]'))
  }

  get work(): Work | undefined {
    const [own, ...framed] = this.documents.map(workIn)
    const works = [own, ...framed].flatMap((work) => work ?? [])
    return own && { requests: works.flatMap(({ requests }) => requests), timers: works.flatMap(({ timers }) => timers) }
  }

  /** Call before filling or clicking. What follows is then told from what came before. */
  act(): void {
    this.navigations = []
    this.#tell(ACT)
  }

  /** Has a hidden tab do what it would at its next frame. */
  draw(): void {
    this.#tell(DRAW)
  }

  #tell(type: string): void {
    for (const { defaultView } of this.documents) defaultView?.dispatchEvent(new Event(type))
  }

  /** Resolves at the next event, or when the time is up. */
  next(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, ms)
      this.#wake = () => {
        clearTimeout(timer)
        resolve()
      }
    })
  }

  #note = (): void => {
    this.lastEvent = performance.now()
    this.#wake()
  }

  #change = (): void => {
    this.changes++
    this.#note()
  }

  #follow(page: Document): void {
    this.#followed.add(page)
    this.changes++
    new MutationObserver(this.#change).observe(page, {
      subtree: true,
      childList: true,
      characterData: true,
      attributes: true,
    })
    // A frame's load does not bubble, and neither does a style sheet's.
    for (const type of ['DOMContentLoaded', 'load']) page.addEventListener(type, this.#change, true)
    const view = page.defaultView
    view?.addEventListener('load', this.#change)
    view?.addEventListener(PROGRESS, this.#note)
    const stay = () => {
      this.#leaving.delete(page)
      this.#change()
    }
    view?.navigation.addEventListener('navigate', ({ destination, formData, downloadRequest, signal }) => {
      if (destination.sameDocument || downloadRequest !== null) return
      const body = formData ? new URLSearchParams(formData as unknown as URLSearchParams).toString() : undefined
      const sent = { url: destination.url, body }
      this.navigations.push(sent)
      this.#leaving.add(page)
      this.#note()
      // It was called off. `navigateerror` says so too, but not in an isolated world.
      signal.addEventListener('abort', () => {
        this.navigations = this.navigations.filter((it) => it !== sent)
        stay()
      })
    })
    // A router took the navigation over.
    view?.navigation.addEventListener('navigatesuccess', stay)
  }
}
