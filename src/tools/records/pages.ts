import type { ResultSnapshot } from '../../records/snapshot.ts'
import { labelledPages } from '../train/corpus.ts'
import { captured, type PageMarkup } from '../train/snapshots.ts'
import type { ResultsAnswer } from './answers.ts'
import { drawnPages } from './drawn/pages.ts'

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
