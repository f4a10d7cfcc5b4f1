import { carries, type Trace } from '../../query/traces.ts'
import { all, attributeOf, first } from '../capture/dom.ts'
import { isShown } from '../fill/shown.ts'
import { nextTask } from '../fill/waiting.ts'
import type { Activity } from './activity.ts'
import type { WatchedRequest } from './work.ts'

/**
 * How long each kind of unfinished work is worth waiting for, from the start of the wait. Adverts, polls and carousels
 * never finish, so the more a page looks like what was expected, the less patience it gets.
 */
const PATIENCE_MS = {
  /** It shows what was asked for. */
  sure: { own: 1000, foreign: 0, timers: 0, load: 0, spinner: 0, unwatched: 100 },
  /** It shows the form, which its scripts may have yet to take up. */
  form: { own: 2000, foreign: 500, timers: 400, load: 1000, spinner: 500, unwatched: 100 },
  /** It shows something new. */
  likely: { own: 5000, foreign: 1500, timers: 1500, load: 1500, spinner: 1500, unwatched: 500 },
  none: { own: Number.POSITIVE_INFINITY, foreign: 8000, timers: 5000, load: 5000, spinner: 15_000, unwatched: 2000 },
}

export type Certainty = keyof typeof PATIENCE_MS

/** A framework draws a task or a frame after its data has come, and announces that in no way. */
const QUIET_MS = 35
const FRAME_MS = 16
/** A page that never stops moving is read this often. */
const RESTLESS_MS = 300

const SPINNERS = '[aria-busy=true],[role=progressbar]:not([aria-valuenow]),progress:not([value])'

/** Waits until the page has stopped changing for a moment. */
export async function quiet(activity: Activity, since = performance.now()): Promise<void> {
  if (!activity.isScripted) return
  const end = performance.now() + RESTLESS_MS
  const left = () => Math.min(end, Math.max(since, activity.lastEvent) + QUIET_MS) - performance.now()
  for (let drawn = Number.NEGATIVE_INFINITY; !activity.navigations.length; ) {
    const isLast = left() <= 0
    if (document.hidden && (isLast || performance.now() - drawn > FRAME_MS)) {
      drawn = performance.now()
      activity.draw()
    }
    // A hidden tab would take a second over a short timer.
    await (document.hidden ? nextTask() : activity.next(left()))
    if (isLast && left() <= 0) return
  }
}

function refreshDelay(page: Document): number {
  const refresh = first(page, 'meta[http-equiv=refresh i]')
  return refresh ? 1000 * Number.parseFloat(attributeOf(refresh, 'content') ?? '') : Number.NaN
}

const lacksStyles = (page: Document): boolean =>
  page.readyState !== 'complete' &&
  (all(page, 'link[rel=stylesheet][href]') as HTMLLinkElement[]).some(({ sheet }) => !sheet)

export const isOwn = ({ url }: WatchedRequest): boolean => url !== '' && new URL(url).hostname === location.hostname

/** Until when, from the start of the wait, the page's unfinished work is to be waited for. */
function patienceFor(activity: Activity, certainty: Certainty, traces: Trace[]): number {
  const patience = PATIENCE_MS[certainty]
  const { work, documents } = activity
  const forRequest = (request: WatchedRequest) => {
    const isTheSearch = traces.some((trace) => carries(request, trace))
    if (isTheSearch && (isOwn(request) || certainty !== 'sure')) return Number.POSITIVE_INFINITY
    return isOwn(request) ? patience.own : patience.foreign
  }
  const delays = [...(work?.timers ?? []), ...documents.map(refreshDelay)].filter((delay) => delay < patience.timers)
  return Math.max(
    ...(work?.requests ?? []).filter(({ status }) => status === null).map(forRequest),
    // One timer may set the next.
    delays.length ? 2 * patience.timers : 0,
    activity.isLoaded ? 0 : patience.load,
    documents.some(lacksStyles) ? PATIENCE_MS.none.load : 0,
    documents.some((page) => all(page, SPINNERS).some(isShown)) ? patience.spinner : 0,
    !work && activity.isScripted ? patience.unwatched : 0,
  )
}

export interface Judged<Seen> {
  seen: Seen
  certainty: Certainty
  /** It is waited for this long even if the page shows no sign of work. */
  leastMs?: number
}

/**
 * Looks at a page once it has finished drawing itself. Undefined as soon as it starts a navigation that the caller has
 * yet to hear of, since the answer would go down with the page.
 */
export async function settle<Seen>(
  activity: Activity,
  traces: Trace[],
  look: () => Judged<Seen>,
): Promise<Seen | undefined> {
  let start = performance.now()
  let last: (Judged<Seen> & { changes: number }) | undefined
  const timeLeft = (certainty: Certainty, leastMs = 0) =>
    start + Math.max(leastMs, patienceFor(activity, certainty, traces)) - performance.now()
  for (;;) {
    await quiet(activity, start)
    if (activity.navigations.length) return undefined
    if (activity.isChangingPage) {
      await activity.next(RESTLESS_MS)
      start = performance.now()
      continue
    }
    // What even the best page would wait for needs no reading.
    let left = timeLeft('sure')
    if (left <= 0) {
      const { changes } = activity
      if (last?.changes !== changes) last = { ...look(), changes }
      left = timeLeft(last.certainty, last.leastMs)
      if (left <= 0) return last.seen
    }
    await activity.next(Math.min(left, RESTLESS_MS))
  }
}
