import { type Expectation, rowKey } from '../page/run/protocol.ts'
import type { ResultRecord } from '../schema/results.ts'
import { checkAnswer } from './ask-site.ts'
import { RunError } from './failure.ts'
import type { SiteRun } from './site-run.ts'
import type { Sighting, Visit } from './visit.ts'

export type Pages = Pick<SiteRun, 'records' | 'total' | 'pages' | 'more'>

/** Keeps each row once. Two alike on one page are two rows, so a row is new when a page has more of it than any before. */
function rowKeeper(): (records: ResultRecord[]) => ResultRecord[] {
  const most = new Map<string, number>()
  return (records) => {
    const counts = new Map<string, number>()
    return records.filter((record) => {
      const key = rowKey(record)
      const count = (counts.get(key) ?? 0) + 1
      counts.set(key, count)
      return count > (most.get(key) ?? 0) && most.set(key, count)
    })
  }
}

export interface Paging {
  limit: number
  expectation: Expectation
  /** Throws if a later page is not of the same search. */
  check?(sighting: Sighting): void
}

/** Gives all that has been read after each page, from the one that the tab shows. */
export async function* readPages(
  visit: Visit,
  first: Sighting,
  { limit, expectation, check }: Paging,
): AsyncGenerator<Pages> {
  const newAmong = rowKeeper()
  let [sighting, records, hasPager] = [first, newAmong(first.page.records), false]
  for (let pages = 1; ; pages++) {
    const { next } = sighting.page
    const total = first.page.total ?? sighting.page.total
    const isShort = total !== null && records.length < total
    hasPager ||= next !== null
    // Nothing in an endless list says that it is one.
    const mayScroll = !hasPager && sighting.isScripted && (total === null || isShort)
    const goesOn = records.length > 0 && (next ? total === null || isShort || next.url !== null : mayScroll)
    const isCut = goesOn && pages >= limit && (next !== null || isShort || pages > 1)
    yield { records, total, pages, more: isCut ? (next ?? { url: null }) : undefined }
    if (!goesOn || pages >= limit) return

    try {
      if (next?.url) visit.check(next.url)
      const before = sighting.page.records.map(rowKey)
      const isGuess = !next
      sighting = await visit.act({ name: 'turn', expectation: { ...expectation, before, like: first.shape, isGuess } })
      checkAnswer(sighting)
      const added = newAmong(sighting.page.records)
      // The last page of many a pager leads to itself, or round to the first.
      if (!added.length && next && isShort && !sighting.isNewDocument) throw new RunError({ code: 'no-answer' })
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
