// Fits the named stages, or all, to the whole corpus, and writes their generated files.
import { MODELS } from './models.ts'
import { ALL_STAGES, stagesNamed } from './stages.ts'

let models = MODELS
for (const stage of stagesNamed(process.argv.slice(2), ALL_STAGES)) {
  const examples = await stage.examples(models)
  const model = stage.fit(examples)
  await stage.save(model, examples)
  models = { ...models, [stage.name]: model }
  console.log(`${stage.name}: fitted to ${examples.length} examples`)
}
