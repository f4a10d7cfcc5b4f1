// The content script. The popup injects it at a click and connects once; it keeps nothing but a highlight that is on.
import type { Runtime } from 'webextension-polyfill'
import { runtime, shadowRootOf } from './content-chrome.ts'
import { ContentHighlight } from './content-highlight.ts'
import { type Choices, type FrameReading, PORT_NAME, type Report, type Request } from './content-protocol.ts'
import type { LookInside } from './look-inside/look-inside.ts'
import { readPage } from './read-page.ts'
import type { ReadOptions } from './reading.ts'

declare global {
  /** A run of this script that still waits for its popup. Like all our globals, it is hidden from the page. */
  var formlensWaiting: ((port: Runtime.Port) => void) | undefined
  /** The last reading that was asked for, by this popup or an earlier one. */
  var formlensBusy: Promise<unknown> | undefined
  var formlensLookInside: LookInside
}

const INSIDE_MS = 20_000

stopWaiting()
globalThis.formlensWaiting = (port) => {
  if (port.name !== PORT_NAME) return
  stopWaiting()
  serve(port)
}
runtime.onConnect.addListener(globalThis.formlensWaiting)

function stopWaiting(): void {
  if (globalThis.formlensWaiting) runtime.onConnect.removeListener(globalThis.formlensWaiting)
  globalThis.formlensWaiting = undefined
}

function serve(port: Runtime.Port): void {
  const connection = new AbortController()
  const { signal } = connection
  const report = (message: Report) => signal.aborted || port.postMessage(message)
  const highlight = new ContentHighlight(() => report({ type: 'escaped' }))

  port.onMessage.addListener((message) => {
    const request = message as Request
    if (request.type === 'draw') return highlight.draw(request.view)
    // Readings are answered in order, and none may see the page while another has it open.
    globalThis.formlensBusy = Promise.resolve(globalThis.formlensBusy)
      .then(() => read(request.choices, highlight))
      .then(
        (reading) => report({ type: 'read', reading }),
        (error) => report({ type: 'failed', message: error instanceof Error ? error.message : String(error) }),
      )
  })

  function end() {
    connection.abort()
    highlight.stopPointing()
  }
  port.onDisconnect.addListener(end)
  // A page that enters the back/forward cache loses its port without being told.
  addEventListener('pagehide', (event) => event.isTrusted && end(), { signal })
  document.addEventListener('DOMContentLoaded', (event) => event.isTrusted && report({ type: 'loaded' }), { signal })
}

async function read({ lookInside, ...choices }: Choices, highlight: ContentHighlight): Promise<FrameReading> {
  const readWith = (opened?: ReadOptions['opened']) => readPage(document, { ...choices, opened, shadowRootOf })
  const { reading, count } = lookInside
    ? await globalThis.formlensLookInside(document, readWith, INSIDE_MS)
    : { reading: readWith(), count: 0 }
  highlight.reading = reading
  return {
    schema: reading.schema,
    typed: reading.typed,
    contentType: document.contentType,
    opened: count,
    loading: document.readyState === 'loading',
    toggles: highlight.toggles,
    address: frameAddress(window),
    unreadFrames: reading.unreadFrames.map(({ element, origin, path }) => ({
      address: frameAddress((element as HTMLIFrameElement).contentWindow),
      origin,
      path,
    })),
  }
}

/** A window's positions among its parents' frames, such as "/0/2": the one name that both sides of an origin border can work out. */
function frameAddress(frame: Window | null): string {
  if (!frame?.parent || frame.parent === frame) return ''
  const { parent } = frame
  const siblings = Array.from({ length: parent.length }, (_, position) => parent[position])
  return `${frameAddress(parent)}/${siblings.indexOf(frame)}`
}
