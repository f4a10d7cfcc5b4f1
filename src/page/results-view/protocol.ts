// What the popup's Results view and its script in the page say to each other.
import type { ListChoice } from '../../records/extract-records.ts'
import type { ResultReading } from '../results/read-results.ts'

export const PORT_NAME = 'formlens-results'

export type ShownResults = Omit<ResultReading, 'elements' | 'nextElement'>

export type ResultsRequest =
  | { type: 'read'; choice: ListChoice }
  /** With the number that the view gives each record of the last reading, or 0 for one that it does not list. */
  | { type: 'draw'; numbers: number[] }
  | { type: 'point'; number: number | null }

export type ResultsReport =
  | { type: 'read'; shown: ShownResults }
  | { type: 'failed'; message: string }
  | { type: 'pointed'; number: number | null }
