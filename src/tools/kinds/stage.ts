import { KINDS } from '../../schema/vocabulary.ts'
import { corpusPages } from '../train/corpus.ts'
import { fitTable, type TrainingChoice } from '../train/fit.ts'
import type { Stage } from '../train/stage.ts'
import { writeGenerated } from '../write-generated.ts'
import { type ExampleSet, examplesOn, type KindExample, type TrainingPage } from './examples.ts'
import { figuresOf } from './figures.ts'
import { packWeights } from './pack-weights.ts'
import { variantsOf } from './variants.ts'
import { writtenPages } from './written-pages.ts'

const PULL = 0.7
/** Rich search forms are few in the corpus, and are what users come for. */
const WORTH: Record<ExampleSet, number> = { kinds: 1, forms: 2, today: 2, written: 1 }
/** A region that an answer leaves out, which is often one of many alike. */
const UNNAMED_WORTH = 0.5

async function trainingPages(): Promise<TrainingPage[]> {
  const kinds = await corpusPages('kinds')
  const searches = [...(await corpusPages('forms')), ...(await corpusPages('today'))]
  return [
    ...kinds.map((page) => ({ ...page, source: page.set, forms: page.answer.forms })),
    ...searches.map((page) => ({
      ...page,
      source: page.set,
      custom: page.answer.custom,
      forms: page.answer.forms
        .map(({ attributes }) => ({
          kind: 'search' as const,
          controls: attributes.flatMap(({ controls }) => Object.keys(controls).map(Number)),
        }))
        .filter(({ controls }) => controls.length > 0),
    })),
    ...(await writtenPages()),
  ]
}

const choicesIn = ({ evidence, kind, source }: KindExample): TrainingChoice[] =>
  (evidence ? variantsOf(evidence) : []).map(({ features: names, weight }) => {
    const features = names.map((name): [string, number] => [name, 1])
    const rivals = KINDS.map((rival, column) => ({
      features,
      column,
      right: kind ? rival === kind : rival !== 'search',
    }))
    return { rivals, weight: weight * (kind ? WORTH[source] : UNNAMED_WORTH) }
  })

export const kindsStage: Stage<'kinds', KindExample & { choices: TrainingChoice[] }> = {
  name: 'kinds',
  examples: async (models) =>
    (await trainingPages())
      .flatMap((page) => examplesOn(page, models))
      .map((example) => ({ ...example, choices: choicesIn(example) })),
  fit(examples) {
    const choices = examples.flatMap((example) => example.choices)
    return packWeights(fitTable(choices, { pull: PULL, priors: KINDS.map(() => ({})) }))
  },
  save: (model) =>
    writeGenerated(
      'extract/kind/model.generated.ts',
      'train',
      `import type { KindModel } from './weigh.ts'\nexport const KIND_MODEL: KindModel = ${JSON.stringify(model)}`,
    ),
  report: (trials) => figuresOf(trials.map(({ example, model }) => ({ ...example, model }))),
}
