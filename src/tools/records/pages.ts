import type { ResultSnapshot } from '../../records/snapshot.ts'
import { labelledPages } from '../train/corpus.ts'
import { captured, type PageMarkup } from '../train/snapshots.ts'
import { drawnPages } from './drawn/pages.ts'

/** A key that is absent is not known. A `next` of `[]` is a control without an address. */
export interface ResultsAnswer {
  records: { text: string; title?: string; price?: string | null; optional?: boolean }[]
  total?: number | null
  next?: string[] | null
}

export interface AnsweredPage {
  id: string
  site: string | null
  snapshot: ResultSnapshot
  answer: ResultsAnswer
}

const withSnapshots = <Page extends PageMarkup>(pages: Page[]) =>
  captured<Page, ResultSnapshot>('results', pages, 'results')

let corpus: Promise<(AnsweredPage & { site: string })[]> | undefined

export const resultPages = () => (corpus ??= withSnapshots(labelledPages('results')))

export const madePages = (): Promise<AnsweredPage[]> => withSnapshots(drawnPages())
