import type { ResultPage } from '../schema/results.ts'
import { FORMAT_VERSION } from '../schema/vocabulary.ts'
import { writeRecords } from './columns/write-records.ts'
import { likeliest } from './evidence.ts'
import { once } from './hints.ts'
import { type ListShape, listLike, placeOfList } from './list-shape.ts'
import { rankLists, rivalLists, settled } from './lists/choose-list.ts'
import { RECORDS_MODEL, type RecordsModel } from './model.ts'
import { Outline, type Span } from './outline.ts'
import { findLandmarks } from './paging/landmarks.ts'
import { possibleNexts } from './paging/next.ts'
import { possibleTotals } from './paging/total.ts'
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

export interface RecordsExtraction {
  page: Omit<ResultPage, 'next'>
  /** The outermost nodes of each record. */
  roots: number[][]
  next: { node: number; url: string | null } | null
  /** It is worked out when asked for, since most readings need only the first. */
  lists(): ListSummary[]
  list: number | null
  shape: ListShape | null
}

const SAMPLE_LENGTH = 200

/** Chooses the list, settles its records, reads their columns, and then finds the total and the way on. */
export function extractRecords(
  snapshot: ResultSnapshot,
  choice: ListChoice = {},
  model: RecordsModel = RECORDS_MODEL,
): RecordsExtraction {
  const outline = new Outline(snapshot)
  const landmarks = findLandmarks(outline)
  const { leader, all } = rankLists(outline, landmarks, model.lists)
  const like = choice.list === undefined ? (choice.like ?? undefined) : undefined
  const known = like && listLike(outline, landmarks, like, all, model.members)
  const first = known ?? (leader && settled(outline, landmarks, leader.list, model.members))
  const rivals = once(() => {
    const others = all().filter((list) => known || list !== leader?.list)
    return first ? rivalLists(outline, landmarks, first, others, model.members) : []
  })
  const position = choice.list ?? (known || (leader?.score ?? 0) > 0 ? 0 : null)
  const list = position === null ? undefined : position === 0 ? first : rivals()[position]
  if (!list && choice.list !== undefined) throw new RangeError(`The page has no list ${choice.list}.`)
  const spans = list?.records ?? []

  const { records, title, names } = writeRecords(outline, spans, model, known && like)
  const stated = likeliest(possibleTotals(outline, landmarks, spans), model.totals)?.count ?? null
  const total = !list && landmarks.nones.length ? 0 : stated
  const next = list && likeliest(possibleNexts(outline, spans, total), model.next)
  return {
    page: { formatVersion: FORMAT_VERSION, url: snapshot.url, records, total },
    roots: spans.map((span) => outline.rootsOf(span)),
    next: next ? { node: next.node, url: next.url } : null,
    lists: () =>
      rivals().map(({ records }) => ({
        count: records.length,
        sample: outline.textOf(records[0] as Span).slice(0, SAMPLE_LENGTH),
      })),
    list: position,
    shape: list ? { ...(known && like ? like : { ...placeOfList(outline, list), title }), names } : null,
  }
}
