import { carries, mentions, type Trace } from '../../query/traces.ts'
import { addressOf } from '../capture/dom.ts'
import { checkForm } from '../fill/check-form.ts'
import type { Reading } from '../reading.ts'
import type { Activity } from './activity.ts'
import { barrierOn, drawnTextOf } from './barrier.ts'
import type { Rows } from './find-rows.ts'
import { type Barrier, barrierOfStatus, type Expectation, type View } from './protocol.ts'
import { isOwn, type Judged } from './settle.ts'
import { subjectOf } from './subject.ts'
import type { WatchedRequest } from './work.ts'

/** A page may answer in a way that nothing announces, such as an interval or a worker. */
const UNANNOUNCED_MS = 2000

export const stateOf = (documents: Document[]) => ({
  documents,
  addresses: documents.map(addressOf).join(),
  text: documents.map((page) => drawnTextOf(page)).join(),
})

export type Before = ReturnType<typeof stateOf>

interface Scene {
  activity: Activity
  before?: Before
  read(): Reading
}

const carriesAny = (request: WatchedRequest, traces: Trace[]) => traces.some((trace) => carries(request, trace))

/**
 * The failure of the request for the rows, if all that could be it have failed. A page may then keep its old rows, or say
 * that it found nothing.
 */
function failedRequest(
  requests: WatchedRequest[],
  { isFresh, fits, page }: Rows,
  traces: Trace[],
  isNew: boolean,
): Barrier | undefined {
  if (isFresh && fits) return undefined
  const isSilent = !isFresh && page.total !== 0
  const carrying = requests.filter((request) => carriesAny(request, traces) && (isOwn(request) || isSilent))
  const suspects = carrying.length || isNew || !isSilent ? carrying : requests
  const status = suspects.at(-1)?.status ?? null
  if (status === null || (status === 404 && page.total === 0)) return undefined
  return suspects.every((it) => it.status === 0 || Number(it.status) >= 400) ? barrierOfStatus(status) : undefined
}

/** What a page shows after an act, and how sure that is to be its answer. */
export function viewOf(rows: Rows, expectation: Expectation, { activity, before, read }: Scene): Judged<() => View> {
  const { texts, traces, isGuess, trustsAddress } = expectation
  const { page, shape, isFresh, fits } = rows
  const asked = trustsAddress && traces.every((trace) => carries(page, trace)) ? undefined : expectation.asked
  let reading: Reading | undefined
  const readOnce = () => (reading ??= read())
  const now = stateOf(activity.documents)
  const isNewDocument = !before?.documents.includes(rows.document)
  const quotes = texts.some((typed) => mentions(now.text, typed))
  const isResultPage = fits || page.total !== null || (quotes && !page.records.length)
  const likeness = isResultPage ? 'all' : page.records.length ? 'some' : 'nothing'
  const barrier = barrierOn(rows.document, () => readOnce().schema.forms, likeness)

  // Requests end without changing the page, so they are asked for each time.
  const requestsOf = () => (activity.work?.requests ?? []).filter((it) => isOwn(it) || carriesAny(it, traces))
  const isEmptied = expectation.before.length > 0 && !page.records.length
  const isReworded = now.text !== before?.text && (page.total === 0 || quotes)
  const hasReacted = () =>
    isNewDocument || now.addresses !== before?.addresses || isEmptied || isReworded || requestsOf().length > 0

  const seen = (): View => ({
    ...{ page, shape, isFresh, isNewDocument, quotes },
    barrier: barrier ?? failedRequest(requestsOf(), rows, traces, isNewDocument),
    hasReacted: hasReacted(),
    isScripted: activity.isScripted,
    requests: requestsOf(),
    checks: asked ? checkForm(readOnce(), asked) : [],
    subject: isNewDocument && asked ? subjectOf(rows.document, page, texts) : undefined,
  })
  // In a page that stays, a timer may yet send what was set last, unless one request has carried it all.
  const isWhole = isNewDocument || requestsOf().some((it) => it.status && traces.every((trace) => carries(it, trace)))
  if (isFresh && fits && isWhole) return { seen, certainty: 'sure' }
  if (isFresh || barrier || isGuess || (page.total === 0 && hasReacted())) return { seen, certainty: 'likely' }
  return { seen, certainty: 'none', leastMs: isNewDocument || requestsOf().length ? 0 : UNANNOUNCED_MS }
}
