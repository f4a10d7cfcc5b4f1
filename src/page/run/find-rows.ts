import { Phrase } from '../../language/cues/phrase.ts'
import { mostMention } from '../../query/traces.ts'
import { attributeOf, closest, textOf } from '../capture/dom.ts'
import type { CaptureOptions } from '../results/capture-results.ts'
import { type ResultReading, readResults } from '../results/read-results.ts'
import { type Expectation, rowKey } from './protocol.ts'

const MOST_RIVALS = 3
const FURNITURE = 'footer,nav,[role=contentinfo],[role=navigation],.footer,#footer'

export interface Rows extends ResultReading {
  document: Document
  isFresh: boolean
  /** Most of them mention what was typed. */
  fits: boolean
}

/** "Save and next" is no pager. */
function withSafeNext(reading: ResultReading): ResultReading {
  const { nextElement: next, page } = reading
  const isAct = next && new Phrase(`${textOf(next)} ${attributeOf(next, 'value') ?? ''}`).has('act')
  return isAct ? { ...reading, nextElement: null, page: { ...page, next: null } } : reading
}

/** A page that found nothing need not say so, and its likeliest list may then be the links of its footer. */
function withoutFurniture(reading: ResultReading, texts: string[]): ResultReading {
  const { page, elements } = reading
  const isFurniture = elements.length > 0 && elements.every(([element]) => element && closest(element, FURNITURE))
  if (!isFurniture || page.total !== null || mostMention(page.records, texts)) return reading
  return { ...reading, elements: [], nextElement: null, page: { ...page, records: [], next: null } }
}

/** The list that the act brought, in the first of these documents that has one. Failing that, what they show. */
export function findRows(documents: Document[], { before, texts, like }: Expectation, options: CaptureOptions): Rows {
  const old = new Set(before)
  function read(document: Document, list?: number): Rows {
    const chosen = readResults(document, list ? { ...options, list } : { ...options, like })
    const reading = withSafeNext(withoutFurniture(chosen, texts))
    const { records } = reading.page
    const isFresh = records.some((record) => !old.has(rowKey(record)))
    return { ...reading, document, isFresh, fits: mostMention(records, texts) }
  }
  const seen: Rows[] = []
  for (const document of documents) {
    const rows = read(document)
    if (rows.isFresh || rows.page.total === 0) return rows
    // A list that was there all along, such as the best sellers, may outweigh the few results beside it.
    for (let list = 1; !like && !rows.fits && list < Math.min(rows.lists.length, MOST_RIVALS + 1); list++) {
      const rival = read(document, list)
      if (rival.isFresh && rival.fits) return rival
    }
    seen.push(rows)
  }
  return seen.find(({ page }) => page.records.length) ?? (seen[0] as Rows)
}
