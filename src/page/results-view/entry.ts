// The popup injects this only when its Results view is opened. It leaves nothing drawn once the view is gone.

import type { Runtime } from 'webextension-polyfill'
import type { ListChoice } from '../../records/extract-records.ts'
import { all, isRendered } from '../capture/dom.ts'
import { runtime, shadowRootOf } from '../content-chrome.ts'
import { type RecordHighlight, showRecords } from '../highlight/show-records.ts'
import { readResults } from '../results/read-results.ts'
import { PORT_NAME, type ResultsReport, type ResultsRequest } from './protocol.ts'

/** The page and those of its frames that are drawn and can be read. */
function documentsIn(root: Document): Document[] {
  const frames = all(root, 'iframe,frame').filter((frame) => isRendered(frame)) as HTMLIFrameElement[]
  return [root, ...frames.flatMap(({ contentDocument }) => (contentDocument ? documentsIn(contentDocument) : []))]
}

function serve(port: Runtime.Port): void {
  const report = (message: ResultsReport) => port.postMessage(message)
  let elements: Element[][] = []
  let source = document
  let highlight: RecordHighlight | undefined

  function read(choice: ListChoice): void {
    highlight?.remove()
    // A list is chosen among those of the document that was read. Else that with the most records is taken.
    const { from, reading } = (choice.list === undefined ? documentsIn(document) : [source])
      .map((from) => ({ from, reading: readResults(from, { ...choice, shadowRootOf }) }))
      .reduce((best, next) => (next.reading.elements.length > best.reading.elements.length ? next : best))
    const { elements: found, nextElement: _, ...shown } = reading
    source = from
    elements = found
    report({ type: 'read', shown })
  }

  function draw(numbers: number[]): void {
    highlight?.remove()
    const records = numbers.flatMap((number, at) => (number ? { number, elements: elements[at] ?? [] } : []))
    highlight = showRecords(records, (number) => report({ type: 'pointed', number }))
  }

  port.onMessage.addListener((message) => {
    const request = message as ResultsRequest
    try {
      if (request.type === 'read') read(request.choice)
      else if (request.type === 'draw') draw(request.numbers)
      else highlight?.point(request.number)
    } catch (error) {
      report({ type: 'failed', message: String(error) })
    }
  })
  port.onDisconnect.addListener(() => highlight?.remove())
  // A page that enters the back/forward cache loses its port without being told.
  addEventListener('pagehide', () => highlight?.remove())
}

// An element with this id would show through as a property of the window.
if (!Object.hasOwn(globalThis, 'formlensServesResults')) {
  Object.assign(globalThis, { formlensServesResults: true })
  runtime.onConnect.addListener((port) => port.name === PORT_NAME && serve(port))
}
