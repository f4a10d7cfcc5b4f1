import type { Contribution } from '../../query/request/compose.ts'
import type { SentRequest, Trace } from '../../query/traces.ts'
import type { ListShape } from '../../records/list-shape.ts'
import type { Form, PageSchema } from '../../schema/page-schema.ts'
import type { ResultPage, ResultRecord } from '../../schema/results.ts'
import type { CheckedSetting, FillJob, FillProblem } from '../fill/job.ts'
import type { WatchedRequest } from './work.ts'

/** Two rows with one key are the same row. One that has an address of its own may have moved to another rank. */
export const rowKey = ({ text, url }: ResultRecord): string =>
  url ? `${text.replace(/^\d+[.)]\s*/, '')}\n${url}` : text

/** What a site gives in place of the page or the rows that were asked for. */
export interface Barrier {
  code: 'sign-in' | 'challenge' | 'http-error' | 'unreachable' | 'not-a-page'
  detail?: string
}

/** For an error status, or 0 for no answer. */
export function barrierOfStatus(status: number): Barrier {
  if (status === 401) return { code: 'sign-in' }
  return status ? { code: 'http-error', detail: String(status) } : { code: 'unreachable' }
}

/** What the runner hopes to find after an act. */
export interface Expectation {
  /** The keys of the rows that were drawn before. */
  before: string[]
  /** What was typed, which rows tend to mention. */
  texts: string[]
  /** How a request for these rows is known. */
  traces: Trace[]
  /** The settings to look for in the page. */
  asked?: Pick<FillJob, 'form' | 'settings'>
  /** A page whose address has all the traces needs no such look. */
  trustsAddress?: boolean
  like?: ListShape | null
  /** Nothing says that there is more, so a page that does not stir is not waited for. */
  isGuess?: boolean
}

/** A page as it stood when it had finished drawing itself. */
export interface View {
  page: ResultPage
  shape: ListShape | null
  barrier?: Barrier
  /** It has rows that were not drawn before. */
  isFresh: boolean
  /** The act loaded another document. */
  isNewDocument: boolean
  /** The act changed its address, its list or what it says of the results, or made it ask its server. */
  hasReacted: boolean
  isScripted: boolean
  /** It shows what was typed, in any place. */
  quotes: boolean
  /** What its scripts asked of the site since the act. */
  requests: WatchedRequest[]
  checks: CheckedSetting[]
  /** The page itself as a record, if it is about the one thing that was typed. */
  subject?: ResultRecord
}

/** A page on which a search is to start. */
export interface Arrival {
  url: string
  /** Absent if it lacks the form. */
  schema?: PageSchema
  /** The address of a frame of another origin that may hold the form. */
  frame?: { url: string; depth: number }
  barrier?: Barrier
  before: string[]
  /** It has a folded panel or a closed list that was not read. */
  hasMore: boolean
  /** It has an "Add filter" menu. */
  addsFilters: boolean
}

export interface LinkChoice {
  text: string
  /** Where it led when the form was read. */
  url: string
  traces: Trace[]
}

/** Link filters that may go with a form. `sets` names the parameters of the form's own conditions. */
export interface Along {
  sets: string[]
  links: Contribution[]
}

/** What the runner can ask of a page. */
export interface Calls {
  /** Waits for the saved form, or else for any search form. */
  arrive(input: { form?: Form }): Arrival
  /** Reads the page with its panels and lists opened, and closes them again. `filters` are added first, and stay. */
  lookInside(input: { filters: string[] }): PageSchema
  /** Waits for results, and touches nothing. */
  look(input: { expectation: Expectation }): View
  /** Fills the form. It is a call of its own, since the answer to a press may go down with the page. */
  fill(input: { job: FillJob }): undefined
  /** Presses the search button of the form that was filled. */
  press(input: { along?: Along; expectation: Expectation }): View
  /** Clicks a filter's link. */
  follow(input: { link: LinkChoice; expectation: Expectation }): View
  /** Clicks the way to the next page, or scrolls to the end of a list that has none. */
  turn(input: { expectation: Expectation }): View
}

export type AgentCall = { [Name in keyof Calls]: { name: Name } & Parameters<Calls[Name]>[0] }[keyof Calls]

export interface Answer<Seen> {
  /** Absent if the page began to leave, or the act could not be done. */
  seen?: Seen
  problems?: FillProblem[]
  navigations: SentRequest[]
  /** The act was carried to its end. A page may leave while it is still being filled. */
  isDone: boolean
}

declare global {
  /** Takes a `Call` and gives its `Answer`, both as JSON. */
  var formlensRun: ((request: string) => Promise<string>) | undefined
}
