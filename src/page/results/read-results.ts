import { extractRecords, type ListChoice, type ListSummary } from '../../records/extract-records.ts'
import type { ListShape } from '../../records/list-shape.ts'
import type { ResultPage } from '../../schema/results.ts'
import { ELEMENT, nodeTypeOf, type Root } from '../capture/dom.ts'
import { Selectors } from '../capture/selectors.ts'
import { type CaptureOptions, captureResults } from './capture-results.ts'

export type ResultOptions = CaptureOptions & ListChoice

export interface ResultReading {
  /** With no records, a `total` of 0 means that the page says so, and null that it shows no list. */
  page: ResultPage
  /** The elements of each record: several where it spans siblings. */
  elements: Element[][]
  /** What to press for the next page. `page.next.selector` finds it only within its own document or shadow root. */
  nextElement: Element | null
  /** The lists that the page could be read by, the likeliest first. */
  lists: ListSummary[]
  /** The position in `lists` of the one that was read. */
  list: number | null
  /** Plain data, to pass as `like` when the next page is read. */
  shape: ListShape | null
}

/** Captures a document and reads its records. */
export function readResults(document: Document, options: ResultOptions = {}): ResultReading {
  const { snapshot, sources } = captureResults(document, options)
  const { page, roots, next, lists, list, shape } = extractRecords(snapshot, options)
  const nextElement = next && (sources[next.node] as Element)
  const selector = nextElement && new Selectors(nextElement.getRootNode() as Root).of(nextElement)
  const isElement = (node: Node | undefined): node is Element => node !== undefined && nodeTypeOf(node) === ELEMENT
  return {
    page: { ...page, next: next && selector ? { url: next.url, selector } : null },
    elements: roots.map((nodes) => nodes.map((at) => sources[at]).filter(isElement)),
    nextElement,
    get lists() {
      return lists()
    },
    list,
    shape,
  }
}
