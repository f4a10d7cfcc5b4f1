import { spawnSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { extract } from '../../extract/extract.ts'
import { extractRecords } from '../../records/extract-records.ts'
import { resultPages } from '../records/pages.ts'
import { CORPUS, CORPUS_SETS, corpusPages, INVENTED } from './corpus.ts'
import { foldOf } from './folds.ts'
import type { TrainedModels } from './models.ts'

const OUTPUT = '.cache/evaluated.jsonl'

export const SCORED_SETS = [...CORPUS_SETS, 'results' as const]
type ScoredSet = (typeof SCORED_SETS)[number]

/** What the command would print for each page, by its id. */
async function readSet(set: ScoredSet, folds: TrainedModels[]): Promise<[string, object][]> {
  if (set !== 'results')
    return (await corpusPages(set)).map(({ id, site, snapshot }) => [
      id,
      extract(snapshot, {}, folds[foldOf(site)]).schema,
    ])
  return (await resultPages()).map(({ id, site, snapshot }) => {
    const { page, next } = extractRecords(snapshot, {}, folds[foldOf(site)]?.records)
    return [id, { ...page, next }]
  })
}

/** Reads each page with its fold's models, and has the corpus's scorer print the figures. Returns whether all floors hold. */
export async function score(sets: ScoredSet[], folds: TrainedModels[], scorerOptions: string[]): Promise<boolean> {
  // The scorer finds a page by its address, which the privacy rules may have cut. A page in two sets has one line.
  const pages = new Map<string, object>()
  for (const set of sets)
    for (const [id, output] of await readSet(set, folds))
      pages.set(id, { ...pages.get(id), ...output, url: `file:///${id}.html` })
  mkdirSync('.cache', { recursive: true })
  writeFileSync(OUTPUT, [...pages.values()].map((page) => `${JSON.stringify(page)}\n`).join(''))
  const holds = (...words: string[]): boolean =>
    spawnSync(process.execPath, [`${CORPUS}/score.mjs`, '--from', OUTPUT, ...words], { stdio: 'inherit' }).status === 0
  if (sets.includes('invented')) {
    console.log('Invented pages, scored as')
    holds('today', '--corpus', INVENTED, ...scorerOptions.filter((option) => !option.startsWith('--min')))
  }
  const shared = sets.filter((set) => set !== 'invented')
  return shared.length === 0 || holds(...shared, ...scorerOptions)
}
