import { groupBy } from '../../domains/group-by.ts'
import { SHAPES } from '../../extract/labels/target.ts'
import { madeForms } from '../groups/made-forms.ts'
import { corpusPages } from '../train/corpus.ts'
import { bestOf, compacted, fitTable, type TrainingChoice } from '../train/fit.ts'
import type { OfSite } from '../train/folds.ts'
import { captured } from '../train/snapshots.ts'
import type { Stage } from '../train/stage.ts'
import { writeWeights } from '../train/write-weights.ts'
import { declaredAnswer, loneBoxAnswer, madeAnswer, undeclared } from './answers.ts'
import { choicesIn, type LabelExample } from './choices.ts'
import { drawnForm, LAYOUTS } from './made/layouts.ts'
import { madePage } from './made/pages.ts'
import { PRIOR } from './prior.ts'

const DRAWN_PER_LAYOUT = 10
const MADE_PAGES = 260
const PULL = 5

interface Origin extends OfSite {
  source: string
}

async function lessons(): Promise<(LabelExample & Origin)[]> {
  const labelled = [...(await corpusPages('forms')), ...(await corpusPages('today'))]
  const drawn = Object.keys(LAYOUTS).flatMap((layout, at) =>
    Array.from({ length: DRAWN_PER_LAYOUT }, (_, seed) => drawnForm(layout, 100 * at + seed)),
  )
  const made = Array.from({ length: MADE_PAGES }, (_, seed) => madePage(seed))
  return [
    ...labelled.flatMap(({ set, site, snapshot, answer }) => [
      { source: set, site, snapshot, answer, weight: 1 },
      { source: `${set}, labels undeclared`, site, snapshot: undeclared(snapshot), answer, weight: 0.3 },
    ]),
    ...(await corpusPages('kinds')).flatMap(({ site, snapshot, answer }) => {
      const searchForms = answer.forms.flatMap(({ kind, controls }) => (kind === 'search' ? [controls] : []))
      return [
        {
          source: 'kinds, labels undeclared',
          site,
          snapshot: undeclared(snapshot),
          answer: declaredAnswer(snapshot),
          weight: 0.3,
        },
        { source: 'kinds, lone boxes', site, snapshot, answer: loneBoxAnswer(snapshot, searchForms), weight: 0.3 },
      ]
    }),
    ...(await captured('drawn', drawn)).map(({ snapshot, answer }) => ({
      source: 'made',
      site: null,
      snapshot,
      answer,
      weight: 1.1,
    })),
    ...(await captured('made', made)).map(({ snapshot, answer }) => ({
      source: 'made',
      site: null,
      snapshot,
      answer,
      weight: 0.4,
    })),
    ...(await madeForms()).map((page) => ({
      source: 'made',
      site: null,
      snapshot: page.snapshot,
      answer: madeAnswer(page),
      weight: 0.2,
    })),
  ]
}

const fit = (choices: TrainingChoice[]) =>
  compacted(fitTable(choices, { pull: PULL, priors: SHAPES.map((shape) => PRIOR[shape]) }))

export const labelsStage: Stage<'labels', TrainingChoice & Origin> = {
  name: 'labels',
  async examples(models) {
    // What a round of labelling sees depends on the round before. The prior decides that, as it has seen no site.
    const unfitted = { ...models, labels: fit([]) }
    return (await lessons()).flatMap((lesson) =>
      choicesIn(lesson, unfitted).map((choice) => ({ ...choice, site: lesson.site, source: lesson.source })),
    )
  },
  fit,
  save: (weights) =>
    writeWeights('extract/labels/weights.generated.ts', 'LABEL_WEIGHTS', weights, `For ${SHAPES.join(', ')}.`),
  report: (trials) =>
    [...groupBy(trials, ({ example }) => example.source)].map(([source, group]) => {
      const right = group.filter(({ example, model }) => bestOf(example, model)?.right)
      return `labels, ${source}: ${right.length} of ${group.length} choices are right`
    }),
}
