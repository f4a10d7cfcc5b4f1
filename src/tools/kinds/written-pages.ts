import { readFileSync } from 'node:fs'
import type { Snapshot } from '../../extract/snapshot.ts'
import { KINDS } from '../../schema/vocabulary.ts'
import { snapshotsOf } from '../corpus/snapshots.ts'
import { drawForm } from './draw-form.ts'
import type { TrainingPage } from './examples.ts'

/** Forms written for what the corpus lacks: Chinese, pages without a <form>, and controls that only look like a search. */
export async function writtenPages(): Promise<TrainingPage[]> {
  const written = KINDS.flatMap((kind) =>
    readFileSync(new URL(`written/${kind}.txt`, import.meta.url), 'utf8')
      .split(/\r?\n/)
      .filter(Boolean)
      .map((line) => ({ kind, line })),
  )
  const snapshots = await snapshotsOf(written.map(({ line }, at) => ({ id: `w${at}`, html: drawForm(line) })))
  return written.map(({ kind, line }, at) => ({
    id: line,
    source: 'written',
    site: line,
    forms: [{ kind }],
    snapshot: snapshots[at] as Snapshot,
  }))
}
