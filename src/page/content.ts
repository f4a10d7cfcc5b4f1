// The content script. The popup injects it at a click and connects once; it keeps nothing but a highlight that is on.
import type { Runtime } from 'webextension-polyfill'
import { runtime, shadowRootOf } from './content-chrome.ts'
import { ContentHighlight } from './content-highlight.ts'
import {
  type Choices,
  type ContentReport,
  type ContentRequest,
  type FrameReading,
  type PickRequest,
  PORT_NAME,
} from './content-protocol.ts'
import type { LookInside } from './look-inside/look-inside.ts'
import type { pickLabel } from './pick/pick-label.ts'
import { readPage } from './read-page.ts'
import type { ReadOptions } from './reading.ts'

declare global {
  /** A run of this script that still waits for its popup. Like all our globals, it is hidden from the page. */
  var formlensWaiting: ((port: Runtime.Port) => void) | undefined
  /** The last reading that was asked for, by this popup or an earlier one. */
  var formlensBusy: Promise<unknown> | undefined
  var formlensLookInside: LookInside
  var formlensPickLabel: typeof pickLabel
  /** Ends the picking of a label that an earlier popup began. */
  var formlensEndPick: (() => void) | undefined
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
  globalThis.formlensEndPick?.()
  const connection = new AbortController()
  const { signal } = connection
  const report = (message: ContentReport) => signal.aborted || port.postMessage(message)
  const highlight = new ContentHighlight(() => report({ type: 'escaped' }))

  port.onMessage.addListener((message) => {
    const request = message as ContentRequest
    if (request.type === 'draw') return highlight.draw(request.view)
    if (request.type === 'correct') return highlight.correct(request.forms)
    // Readings are answered in order, and none may see the page while another has it open.
    globalThis.formlensBusy = Promise.resolve(globalThis.formlensBusy)
      .then(
        async (): Promise<ContentReport> =>
          request.type === 'pick'
            ? pick(request, highlight)
            : { type: 'read', reading: await read(request.choices, highlight) },
      )
      .then(report, (error) =>
        report({ type: 'failed', message: error instanceof Error ? error.message : String(error) }),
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

function pick(request: PickRequest, { reading }: ContentHighlight): ContentReport {
  const controls = request.controls.flatMap((id) => reading?.drawnElementOf(id) ?? [])
  globalThis.formlensEndPick?.()
  globalThis.formlensEndPick = globalThis.formlensPickLabel(controls, request)
  return { type: 'picking' }
}

async function read({ lookInside, ...choices }: Choices, highlight: ContentHighlight): Promise<FrameReading> {
  const searchForms = choices.searchForms?.length
    ? choices.searchForms
    : highlight.formsStillChosen(() => readPage(document, { ...choices, shadowRootOf }))
  const readWith = (opened?: ReadOptions['opened']) =>
    readPage(document, { ...choices, searchForms, opened, shadowRootOf })
  const { reading, count } = lookInside
    ? await globalThis.formlensLookInside(document, readWith, INSIDE_MS)
    : { reading: readWith(), count: 0 }
  highlight.read(reading, searchForms)
  return {
    schema: reading.schema,
    typed: reading.typed,
    contentType: document.contentType,
    opened: count,
    loading: document.readyState === 'loading',
    toggles: highlight.toggles,
    searchForms,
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
