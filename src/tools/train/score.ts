import { spawnSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { extract } from '../../extract/extract.ts'
import type { Models } from '../../extract/models.ts'
import { CORPUS, type CorpusSet, corpusPages } from './corpus.ts'
import { foldOf } from './folds.ts'

const OUTPUT = '.cache/evaluated.jsonl'

/** Reads each page with its fold's models, and has the corpus's scorer print the figures. Returns whether all floors hold. */
export async function score(sets: CorpusSet[], folds: Models[], scorerOptions: string[]): Promise<boolean> {
  const lines: string[] = []
  for (const set of sets) {
    for (const { id, site, snapshot } of await corpusPages(set)) {
      const { schema } = extract(snapshot, {}, folds[foldOf(site)])
      // The scorer finds a page by its address, which the privacy rules may have cut.
      lines.push(`${JSON.stringify({ ...schema, url: `file:///${id}.html` })}\n`)
    }
  }
  mkdirSync('.cache', { recursive: true })
  writeFileSync(OUTPUT, lines.join(''))
  const command = [`${CORPUS}/score.mjs`, ...sets, '--from', OUTPUT, ...scorerOptions]
  return spawnSync(process.execPath, command, { stdio: 'inherit' }).status === 0
}
