import { type Expectation, rowKey } from '../page/run/protocol.ts'
import type { ResultRecord } from '../schema/results.ts'
import { checkAnswer } from './answer.ts'
import { RunError } from './failure.ts'
import type { SiteRun } from './site-run.ts'
import type { Observation, Visit } from './visit.ts'

export type Pages = Pick<SiteRun, 'records' | 'total' | 'pages' | 'more'>

/** Keeps each row once. Two alike on one page are two rows, so a row is new when a page has more of it than any before. */
export function rowKeeper(): (records: ResultRecord[]) => ResultRecord[] {
  const most = new Map<string, number>()
  let last: ResultRecord[] = []
  return (records) => {
    // A list that has grown may have drawn a price or a time anew in its old rows.
    const hasGrown = last.every(({ url, title }, at) => url && records[at]?.url === url && records[at].title === title)
    const old = hasGrown && new Set(last.map(({ url }) => url)).size === last.length ? last.length : 0
    last = records
    const counts = new Map<string, number>()
    return records.filter((record, at) => {
      const key = rowKey(record)
      const count = (counts.get(key) ?? 0) + 1
      counts.set(key, count)
      return count > (most.get(key) ?? 0) && most.set(key, count) && at >= old
    })
  }
}

/** A page may list one thing under two headings, such as "Title matches" and "Text matches". Its link shows that it is one. */
const withoutRepeats = (records: ResultRecord[]): ResultRecord[] => [
  ...new Map(records.map((record, at) => [record.url ? rowKey(record) : at, record])).values(),
]

export interface Paging {
  limit: number
  expectation: Expectation
  /** Throws if a later page is not of the same search. */
  check?(sighting: Observation): void
}

/** Gives all that has been read after each page, from the one that the tab shows. */
export async function* readPages(
  visit: Visit,
  first: Observation,
  { limit, expectation, check }: Paging,
): AsyncGenerator<Pages> {
  const newAmong = rowKeeper()
  let [sighting, records, hasPager] = [first, newAmong(first.page.records), false]
  for (let pages = 1; ; pages++) {
    const { next } = sighting.page
    // A first page may only estimate what the last one has counted.
    const isCounted = !next && sighting.page.total === records.length
    const total = isCounted ? records.length : (first.page.total ?? sighting.page.total)
    const isShort = total !== null && records.length < total
    hasPager ||= next !== null
    // Nothing in an endless list says that it is one.
    const mayScroll = sighting.isScripted && (isShort || (total === null && !hasPager))
    const goesOn = records.length > 0 && (next !== null || mayScroll)
    const isPromised = next ? total === null || isShort : isShort && !hasPager
    const isCut = goesOn && pages >= limit && (next ? isPromised || records.length !== total : isShort || pages > 1)
    yield { records: withoutRepeats(records), total, pages, more: isCut ? (next ?? { url: null }) : undefined }
    if (!goesOn || pages >= limit) return

    try {
      if (next?.url) visit.check(next.url)
      const before = sighting.page.records.map(rowKey)
      const isGuess = !isPromised
      sighting = await visit.act({ name: 'turn', expectation: { ...expectation, before, like: first.shape, isGuess } })
      checkAnswer(sighting)
      const added = newAmong(sighting.page.records)
      // The last page of many a pager leads to itself, round to the first, or to one that says that there is no more.
      const isEnd = sighting.page.total === 0 || (sighting.isNewDocument && sighting.page.records.length > 0)
      if (!added.length && next && isShort && !isEnd) throw new RunError({ code: 'no-answer' })
      if (!added.length) return
      check?.(sighting)
      records = [...records, ...added]
    } catch (error) {
      throw error instanceof RunError && error.failure.code !== 'aborted'
        ? new RunError({ ...error.failure, page: pages + 1 })
        : error
    }
  }
}
