import type { ResultPage } from '../schema/results.ts'
import { FORMAT_VERSION } from '../schema/vocabulary.ts'
import { absolute, targetOf } from './addresses.ts'
import { HINT } from './hints.ts'
import type { ListShape } from './list-shape.ts'
import { proposeLists } from './lists/propose-lists.ts'
import { Outline, type Span } from './outline.ts'
import type { ResultSnapshot } from './snapshot.ts'

export interface ListChoice {
  /** Reads this one of the `lists` of an earlier reading of the same page. */
  list?: number
  /** The `shape` of the page before. Where this page has such records, they are read, however few. */
  like?: ListShape | null
}

export interface ListSummary {
  count: number
  /** The text of its first record. */
  sample: string
}

export interface Extraction {
  page: Omit<ResultPage, 'next'>
  /** The outermost nodes of each record. */
  roots: number[][]
  next: { node: number; url: string | null } | null
  lists: ListSummary[]
  list: number | null
  shape: ListShape | null
}

export function extractRecords(snapshot: ResultSnapshot, { list = 0, like }: ListChoice = {}): Extraction {
  const outline = new Outline(snapshot)
  const pathOf = (records: Span[]) => outline.paths[records[0]?.start ?? 0] as number
  const lists = proposeLists(outline)
    .filter(({ holder, records }) => records.length > 2 && !(outline.zonesOf(holder) & (HINT.menu | HINT.footer)))
    .filter(({ records }) => records.every(({ start }) => outline.node(start).tag !== 'td'))
    .slice(0, 5)
  const spans = (lists.find(({ records }) => pathOf(records) === like?.path) ?? lists[list])?.records ?? []
  const records = spans.map((span) => {
    const nodes = snapshot.nodes.slice(span.start, span.end)
    const link = nodes.findIndex(({ href }, at) => href && outline.lengthOf(span.start + at))
    return {
      text: outline.textOf(span),
      title: link < 0 ? null : outline.textOf(outline.spanOf(span.start + link)),
      url: targetOf(nodes[link]?.href ?? '', snapshot),
      image: absolute(nodes.find(({ image }) => image)?.image ?? '', snapshot),
      price: null,
      fields: {},
    }
  })
  const next = snapshot.nodes.findIndex(
    ({ href }, at) => href && (outline.hintsOf(at) & HINT.next || /^next\b/i.test(outline.textOf(outline.spanOf(at)))),
  )
  return {
    page: { formatVersion: FORMAT_VERSION, url: snapshot.url, records, total: null },
    roots: spans.map((span) => outline.rootsOf(span)),
    next: next < 0 ? null : { node: next, url: targetOf(outline.node(next).href, snapshot) },
    lists: lists.map(({ records }) => ({ count: records.length, sample: outline.textOf(records[0] as Span) })),
    list: spans.length ? lists.findIndex(({ records }) => records === spans) : null,
    shape: spans.length ? { path: pathOf(spans) } : null,
  }
}
