import { readFileSync } from 'node:fs'
import { KINDS } from '../../schema/vocabulary.ts'
import { captured } from '../train/snapshots.ts'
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
  const pages = await captured(
    'written',
    written.map((form) => ({ ...form, id: 'w', html: drawForm(form.line) })),
  )
  return pages.map(({ kind, line, snapshot }) => ({
    id: line,
    source: 'written',
    site: line,
    forms: [{ kind }],
    snapshot,
  }))
}
