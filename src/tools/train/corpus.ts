import { readdirSync, readFileSync } from 'node:fs'
import type { Kind } from '../../schema/vocabulary.ts'
import { siteOf } from './folds.ts'
import { type Captured, captured, type PageMarkup } from './snapshots.ts'

export const CORPUS = '../shared/corpus'
/** Whole pages of invented sites, laid out as a corpus that has only `today`. They are scored, and never fitted to. */
export const INVENTED = 'data/invented'

/** Each list of texts holds the accepted spellings, and controls go by their index in the document. */
export interface FormsAnswer {
  forms: {
    domain?: string | null
    attributes: { label: string[]; concept?: string | null; optional?: boolean; controls: Record<number, string[]> }[]
  }[]
  /** The conditions that have no native control. */
  custom?: { label: string[]; values: string[]; optional?: boolean }[]
}

export interface KindsAnswer {
  site: string
  forms: { kind: Kind; controls: number[] }[]
}

interface Answers {
  forms: FormsAnswer
  today: FormsAnswer
  invented: FormsAnswer
  kinds: KindsAnswer
}

export type CorpusSet = keyof Answers
export const CORPUS_SETS: CorpusSet[] = ['today', 'invented', 'forms', 'kinds']

export interface LabelledPage<Answer> extends PageMarkup {
  answer: Answer
}

export type CorpusPage<Set extends CorpusSet> = Captured<LabelledPage<Answers[Set]>> & { set: Set; site: string }

/** The saved pages of a set, with their sites and right answers. */
export function labelledPages<Set extends string>(set: Set) {
  const folder = set === 'invented' ? `${INVENTED}/today` : `${CORPUS}/${set}`
  const ids = readdirSync(folder).flatMap((name) => /^(.*)\.json$/.exec(name)?.[1] ?? [])
  return ids.sort().map((id) => {
    const answer = JSON.parse(readFileSync(`${folder}/${id}.json`, 'utf8'))
    const site = set === 'invented' ? id : siteOf(answer.site ?? id)
    return { id, set, site, answer, html: readFileSync(`${folder}/${id}.html`) }
  })
}

const sets = new Map<CorpusSet, Promise<unknown>>()

/** The pages of one set of the corpus, each with its site, its snapshot and its right answer. */
export function corpusPages<Set extends CorpusSet>(set: Set): Promise<CorpusPage<Set>[]> {
  if (!sets.has(set)) sets.set(set, captured(set, labelledPages(set)))
  return sets.get(set) as Promise<CorpusPage<Set>[]>
}
