// Runs among a page's own scripts, and before them. It only takes notes until the agent speaks to it.
import { standInForFrames } from './hidden-frames.ts'
import { ACT, ASK, PROGRESS, REPORT, type WatchedRequest, type Work } from './work.ts'
import { wrap } from './wrap.ts'

const MOST_REQUESTS = 100
const LONGEST_BODY = 20_000
/** A timer that has been set again after running so often is a clock or a poll. */
const MOST_ROUNDS = 3
const INSTALLED = Symbol.for('formlens.watcher')

let requests: WatchedRequest[] = []
const timers = new Map<number, number>()
const rounds = new Map<string, number>()
let isAsked = false
let hasActed = false

const announce = () => isAsked && dispatchEvent(new Event(PROGRESS))

function textOf(body: unknown): string | undefined {
  const isForm = body instanceof FormData || body instanceof URLSearchParams
  const text = isForm ? new URLSearchParams(body as URLSearchParams).toString() : body
  return typeof text === 'string' ? text.slice(0, LONGEST_BODY) : undefined
}

/** Notes a request, and gives the function that ends it. */
function begin(address: unknown, body?: unknown): (status: number) => void {
  const url = URL.canParse(String(address), document.baseURI) ? new URL(String(address), document.baseURI).href : ''
  const request: WatchedRequest = { url, body: textOf(body), status: null }
  if (body instanceof Promise) body.then((text) => Object.assign(request, { body: textOf(text) })).catch(() => {})
  requests = [...requests.slice(-MOST_REQUESTS), request]
  return (status) => {
    request.status ??= status
    announce()
  }
}

/** A request that the page itself called off has not failed. */
const CALLED_OFF = 204

function watchRequests(): void {
  wrap(window, 'fetch', (call, _, [input, init]) => {
    const body = input instanceof Request && input.body && !input.bodyUsed ? input.clone().text() : init?.body
    const answer: Promise<Response> = call()
    const end = begin(input instanceof Request ? input.url : input, body)
    // A copy is read to its end, since rows come with the body and not with the headers.
    answer
      .then(async (response) => {
        const isEndless = response.headers.get('content-type')?.includes('event-stream')
        if (!isEndless) await response.clone().body?.pipeTo(new WritableStream())
        end(response.status || CALLED_OFF)
      })
      .catch((error) => end(error?.name === 'AbortError' ? CALLED_OFF : 0))
    return answer
  })

  const addresses = new WeakMap<XMLHttpRequest, unknown>()
  wrap(XMLHttpRequest.prototype, 'open', (call, request, [, address]) => addresses.set(request, address) && call())
  wrap(XMLHttpRequest.prototype, 'send', (call, request: XMLHttpRequest, [body]) => {
    const end = begin(addresses.get(request), body)
    request.addEventListener('abort', () => end(CALLED_OFF))
    request.addEventListener('loadend', () => end(request.status))
    return call()
  })

  // What is sent through a socket is taken to be answered by its next message.
  wrap(WebSocket.prototype, 'send', (call, socket: WebSocket, [message]) => {
    const result = call()
    const end = begin(socket.url, message)
    for (const type of ['message', 'close']) socket.addEventListener(type, () => end(200), { once: true })
    return result
  })
}

/** Rows may come as a script (JSONP), or wait for a part of the application that is loaded on demand. */
function watchScripts(): void {
  const isRun = (node: Node): node is HTMLScriptElement =>
    node instanceof HTMLScriptElement && node.src !== '' && !node.noModule && /^(module|)$|script/.test(node.type)
  wrap(Document.prototype, 'createElement', (call) => {
    const element = call()
    if (!(element instanceof HTMLScriptElement)) return element
    queueMicrotask(() => {
      if (!element.isConnected || !isRun(element)) return
      const end = begin(element.src)
      for (const type of ['load', 'error']) element.addEventListener(type, () => end(CALLED_OFF))
    })
    return element
  })
}

function watchTimers(): void {
  wrap(window, 'setTimeout', (call, _, values) => {
    const [callback, delay] = [values[0], Number(values[1]) || 0]
    if (typeof callback !== 'function') return call()
    const key = `${delay} ${Function.prototype.toString.call(callback).slice(0, 100)}`
    values[0] = function (this: unknown, ...passed: unknown[]) {
      rounds.set(key, (rounds.get(key) ?? 0) + 1)
      if (timers.delete(id)) queueMicrotask(announce)
      return Reflect.apply(callback, this, passed)
    }
    const id: number = call()
    if ((rounds.get(key) ?? 0) < MOST_ROUNDS) timers.set(id, delay)
    return id
  })
  for (const name of ['clearTimeout', 'clearInterval'] as const) {
    wrap(window, name, (call, _, [id]) => {
      if (timers.delete(id)) queueMicrotask(announce)
      return call()
    })
  }
}

/** Results that would open in a new window are shown in this one. Another site's window is an advert. */
function keepResultsHere(): void {
  wrap(window, 'open', (call, _, [address]) => {
    if (!hasActed) return call()
    const url = new URL(address || 'about:blank', document.baseURI)
    if (url.hostname && url.hostname !== location.hostname) return null
    if (url.hostname) location.assign(url)
    return window
  })
}

if (!(INSTALLED in window)) {
  Object.defineProperty(window, INSTALLED, {})
  for (const install of [watchRequests, watchScripts, watchTimers, keepResultsHere, standInForFrames]) install()
  addEventListener(ASK, () => {
    isAsked = true
    const work: Work = { requests, timers: [...timers.values()] }
    dispatchEvent(new CustomEvent(REPORT, { detail: JSON.stringify(work) }))
  })
  addEventListener(ACT, () => {
    hasActed = true
    requests = []
    timers.clear()
    rounds.clear()
  })
}
