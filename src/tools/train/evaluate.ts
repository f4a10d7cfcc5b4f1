// Scores the corpus's pages with models that were fitted without their sites. docs/architecture.md has the options.
import { parseArgs } from 'node:util'
import { byFold, FOLDS, heldOutIn, type OfSite, trainingFor } from './folds.ts'
import { MODELS, type TrainedModels } from './models.ts'
import { SCORED_SETS, score } from './score.ts'
import type { Stage } from './stage.ts'
import { READING_STAGES, stagesNamed } from './stages.ts'

/** The shares of the training sites on a learning curve. With none, a stage has only its prior and what was made up. */
const SHARES = [0, 0.25, 0.5]

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    stage: { type: 'string', multiple: true, default: [] },
    shipped: { type: 'boolean' },
    curve: { type: 'boolean' },
    report: { type: 'boolean' },
    errors: { type: 'boolean' },
    only: { type: 'string', default: '' },
    min: { type: 'string', multiple: true, default: [] },
  },
})
const unknown = positionals.find((name) => !SCORED_SETS.some((set) => set === name))
if (unknown) throw new Error(`There is no set "${unknown}". The sets are ${SCORED_SETS.join(', ')}.`)
const sets = SCORED_SETS.filter((set) => positionals.length === 0 || positionals.includes(set))

const refitted = (folds: TrainedModels[], stage: Stage, examples: OfSite[], share?: number): TrainedModels[] =>
  folds.map((models, fold) => ({ ...models, [stage.name]: stage.fit(trainingFor(fold, examples, share)) }))

let folds = byFold(() => MODELS)
const studied = new Map<Stage, OfSite[]>()
// Result pages and forms share no stage.
const bearsOnSets = ({ name }: Stage) => sets.some((set) => (set === 'results') === (name === 'records'))
for (const stage of options.shipped ? [] : stagesNamed(options.stage, READING_STAGES).filter(bearsOnSets)) {
  // Examples are found once, with the shipped models of the earlier stages. No fit sees an answer of its fold's sites.
  const examples = await stage.examples(MODELS)
  studied.set(stage, examples)
  folds = refitted(folds, stage, examples)
  if (!options.report || !stage.report) continue
  const trials = folds.flatMap((models, fold) =>
    heldOutIn(fold, examples).map((example) => ({ example, model: models[stage.name] })),
  )
  console.log(stage.report(trials).join('\n'))
}

const names = [...studied.keys()].map(({ name }) => name)
const shipped = READING_STAGES.filter((stage) => bearsOnSets(stage) && !studied.has(stage)).map(({ name }) => name)
if (names.length > 0) console.log(`Refitted in ${FOLDS} folds by site: ${names.join(', ')}`)
if (shipped.length > 0) console.log(`As shipped, having seen these pages: ${shipped.join(', ')}`)
const scorerOptions = [`--only=${options.only}`, ...options.min.map((floor) => `--min=${floor}`)]
if (!(await score(sets, folds, options.errors ? [...scorerOptions, '--errors'] : scorerOptions))) process.exitCode = 1

for (const [stage, examples] of options.curve ? studied : []) {
  for (const share of SHARES) {
    console.log(`\n${stage.name} fitted to ${100 * share}% of the training sites`)
    await score(sets, refitted(folds, stage, examples, share), [`--only=${options.only}`])
  }
}
