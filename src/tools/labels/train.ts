// Fits the label weights. With --folds FILE it writes each corpus page's schema from weights that never saw its site,
// for `score.mjs forms --from FILE`.
import { createHash } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { extract } from '../../extract/extract.ts'
import { jointPairing } from '../../extract/labels/joint.ts'
import type { Snapshot } from '../../extract/snapshot.ts'
import { labelledPages } from '../corpus/labelled-pages.ts'
import { snapshotsOf } from '../corpus/snapshots.ts'
import { writeGenerated } from '../write-generated.ts'
import { declaredAnswer, type FormsAnswer, loneBoxAnswer, undeclared } from './answers.ts'
import type { Lesson } from './decisions.ts'
import { drawnForm, LAYOUTS } from './drawn-forms.ts'
import { fit } from './fit.ts'

const FOLDS = 5
const DRAWN_PER_LAYOUT = 10

const siteOf = (id: string): string =>
  id
    .replace(/^(m|zh)-/, '')
    .replace(/^(ap|ws|ban)-/, '$1')
    .split('-')[0] ?? id
const foldOf = (site: string): number => (createHash('sha1').update(siteOf(site)).digest()[0] ?? 0) % FOLDS

const labelled = labelledPages<FormsAnswer>('forms')
const others = labelledPages<{ site: string; forms: { kind: string; controls: number[] }[] }>('kinds')
const drawn = Object.keys(LAYOUTS).flatMap((layout, at) =>
  Array.from({ length: DRAWN_PER_LAYOUT }, (_, seed) => drawnForm(layout, 100 * at + seed)),
)
const snapshots = await snapshotsOf(labelled)

const lessons: (Lesson & { fold?: number })[] = [
  ...labelled.flatMap(({ id, answer }, at) => {
    const snapshot = snapshots[at] as Snapshot
    return [
      { snapshot, answer, weight: 1, fold: foldOf(id) },
      { snapshot: undeclared(snapshot), answer, weight: 0.3, fold: foldOf(id) },
    ]
  }),
  ...(await snapshotsOf(others)).flatMap((snapshot, at) => {
    const { site = '', forms = [] } = others[at]?.answer ?? {}
    const searchForms = forms.flatMap(({ kind, controls }) => (kind === 'search' ? [controls] : []))
    return [
      { snapshot: undeclared(snapshot), answer: declaredAnswer(snapshot), weight: 0.3, fold: foldOf(site) },
      { snapshot, answer: loneBoxAnswer(snapshot, searchForms), weight: 0.3, fold: foldOf(site) },
    ]
  }),
  ...(await snapshotsOf(drawn)).map((snapshot, at) => ({
    snapshot,
    answer: drawn[at]?.answer as FormsAnswer,
    weight: 1.5,
  })),
]

const { folds } = parseArgs({ options: { folds: { type: 'string' } } }).values
if (folds) {
  const pairings = Array.from({ length: FOLDS }, (_, fold) =>
    jointPairing(fit(lessons.filter((lesson) => lesson.fold !== fold))),
  )
  const schemas = labelled.map(({ id }, at) => extract(snapshots[at] as Snapshot, {}, pairings[foldOf(id)]).schema)
  writeFileSync(folds, schemas.map((schema) => `${JSON.stringify(schema)}\n`).join(''))
} else {
  const code = `import type { Weights } from './tally.ts'\nexport const WEIGHTS: Weights = ${JSON.stringify(fit(lessons))}`
  writeGenerated('extract/labels/weights.generated.ts', 'train:labels', code)
}
