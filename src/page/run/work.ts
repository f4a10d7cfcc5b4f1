import type { SentRequest } from '../../query/traces.ts'

/** The agent sends this to a window, and its watcher answers at once with a report. */
export const ASK = 'formlens:ask'
/** With the detail `JSON.stringify(Work)`. Only text passes between the worlds of a page. */
export const REPORT = 'formlens:report'
/** A request has ended, or a timer has run. */
export const PROGRESS = 'formlens:progress'
/** The agent is about to act on the page. */
export const ACT = 'formlens:act'

/** A hidden tab draws no frames, so the agent has the watcher do what one would. */
export const DRAW = 'formlens:draw'

export interface WatchedRequest extends SentRequest {
  /** Null while it is under way, and 0 if it failed without an answer. */
  status: number | null
}

/** What a page's scripts are waiting for. */
export interface Work {
  /** Those since the agent last acted. */
  requests: WatchedRequest[]
  /** The delay of each timer that was set since then and has yet to run, but for clocks and polls. */
  timers: number[]
}
