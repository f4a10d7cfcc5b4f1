// The popup injects this only when its Results view is opened. It leaves nothing drawn once the view is gone.
import type { Runtime } from 'webextension-polyfill'
import type { ListChoice } from '../../records/extract-records.ts'
import { runtime, shadowRootOf } from '../content-chrome.ts'
import { type RecordHighlight, showRecords } from '../highlight/show-records.ts'
import { readResults } from '../results/read-results.ts'
import { PORT_NAME, type ResultsReport, type ResultsRequest } from './protocol.ts'

function serve(port: Runtime.Port): void {
  const report = (message: ResultsReport) => port.postMessage(message)
  let elements: Element[][] = []
  let highlight: RecordHighlight | undefined

  function read(choice: ListChoice): void {
    highlight?.remove()
    const { elements: found, nextElement: _, ...shown } = readResults(document, { ...choice, shadowRootOf })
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
