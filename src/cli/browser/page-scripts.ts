// Each function here is sent to the page as text, so it may use nothing from outside itself.

/** What a page's timers still have to do, in milliseconds from now. */
export interface Timers {
  /** The earliest timer that has not yet run once; null if there is none. */
  next: number | null
  repeating: boolean
  everSet: boolean
}

/** Before the page's scripts: notes the timers that they set, and puts a report on them under `key`. */
export function watchTimers(key: string): void {
  const now = performance.now.bind(performance)
  const firstRuns: Record<number, number> = {}
  const intervals: Record<number, true> = {}
  const { apply } = Reflect
  const watch = (
    name: 'setTimeout' | 'setInterval' | 'clearTimeout' | 'clearInterval',
    note: (id: number, args: number[]) => void,
  ) => {
    const proxy = new Proxy(window[name], {
      apply(original, self, args) {
        const id = apply(original, self, args)
        note(id, args)
        return id
      },
    })
    Object.assign(window, { [name]: proxy })
  }
  let everSet = false
  const set = (id: number, args: number[]) => {
    everSet = true
    firstRuns[id] = now() + (Number(args[1]) || 0)
  }
  const clear = (_: number, args: number[]) => {
    delete firstRuns[args[0] ?? 0]
    delete intervals[args[0] ?? 0]
  }
  watch('setTimeout', set)
  watch('setInterval', (id, args) => {
    set(id, args)
    intervals[id] = true
  })
  watch('clearTimeout', clear)
  watch('clearInterval', clear)

  const report = (): Timers => {
    const timers: Timers = { next: null, repeating: false, everSet }
    for (const id in firstRuns) {
      const left = (firstRuns[id] ?? 0) - now()
      if (left < 0) delete firstRuns[id]
      else if (timers.next === null || left < timers.next) timers.next = left
    }
    for (const _ in intervals) timers.repeating = true
    return timers
  }
  Object.defineProperty(window, key, { value: report })
}

/** Among the page's scripts: the reports of the page and of the frames that it can reach. */
export function timersOfFrames(key: string): Timers[] {
  const reports: Timers[] = []
  const visit = (frame: Window) => {
    try {
      reports[reports.length] = (frame as unknown as Record<string, () => Timers>)[key]?.() as Timers
    } catch {
      // A frame of another origin is not read either.
    }
    for (let i = 0; frame[i]; i++) visit(frame[i] as Window)
  }
  visit(window)
  return reports
}

export interface Glance {
  loaded: boolean
  /** Whether anything in the document could change it after loading. */
  active: boolean
  fields: number
  elements: number
}

/** In the isolated world: waits for the end of the document's markup. */
export function parsed(): Promise<unknown> {
  return new Promise((done) => {
    if (document.readyState === 'loading') addEventListener('readystatechange', done, { once: true, capture: true })
    else done(true)
  })
}

/** In the isolated world: enough of the document to tell whether it is still being drawn. */
export async function glance(patienceMs: number): Promise<Glance> {
  if (document.readyState !== 'complete') {
    await new Promise((done) => {
      addEventListener('load', done, { once: true })
      setTimeout(done, patienceMs)
    })
  }
  const scripts = 'script:not([type*=json i],[type*=template i]),[onload],[onerror],[onpageshow]'
  const seen = { loaded: document.readyState === 'complete', active: false, fields: 0, elements: 0 }
  const documents = [document]
  for (const each of documents) {
    seen.loaded &&= each.fonts.status === 'loaded'
    seen.active ||= each.querySelector(`${scripts},meta[http-equiv=refresh i]`) !== null
    seen.fields += each.querySelectorAll('input:not([type=hidden i]),select,textarea').length
    seen.elements += each.getElementsByTagName('*').length
    for (const frame of each.querySelectorAll<HTMLIFrameElement>('iframe,frame')) {
      if (frame.contentDocument) documents.push(frame.contentDocument)
      // Nobody scrolls here, so a frame that waits to be seen would never load.
      if (frame.loading === 'lazy') {
        frame.loading = 'eager'
        seen.active = true
      }
    }
  }
  return seen
}

/** Before the page's scripts: cancels what would replace the document, which would also cut its parsing short. */
export function stayOnPage(): void {
  // A step back through the history cannot be cancelled, and would show the page that the tab read before.
  const stay = () => {}
  Object.assign(History.prototype, { back: stay, go: stay })
  Object.assign(Navigation.prototype, { back: stay, traverseTo: stay })
  if (window !== top) return
  navigation.addEventListener('navigate', (event) => {
    if (!event.destination.sameDocument) event.preventDefault()
  })
}

/** Before the page's scripts: WebRTC is the one channel that passes both request routing and a proxy. */
export function removeWebRtc(): void {
  for (const name of ['RTCPeerConnection', 'webkitRTCPeerConnection']) Reflect.deleteProperty(window, name)
}
