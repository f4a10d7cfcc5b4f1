import { readdirSync, readFileSync } from 'node:fs'
import type { SavedPage } from './snapshots.ts'

export const CORPUS = '../shared/corpus'

export interface LabelledPage<Answer> extends SavedPage {
  answer: Answer
}

/** The pages of one set of the corpus, each with its right answer. */
export function labelledPages<Answer>(set: 'forms' | 'kinds' | 'cases'): LabelledPage<Answer>[] {
  const ids = readdirSync(`${CORPUS}/${set}`).flatMap((name) => /^(.*)\.json$/.exec(name)?.[1] ?? [])
  return ids.sort().map((id) => ({
    id,
    html: readFileSync(`${CORPUS}/${set}/${id}.html`),
    answer: JSON.parse(readFileSync(`${CORPUS}/${set}/${id}.json`, 'utf8')),
  }))
}
