import type { OfSite } from './folds.ts'
import type { TrainedModels } from './models.ts'

/** A fitted part of the engine. The trainer decides which of its examples a fit may see. */
export interface Stage<
  Name extends string = keyof TrainedModels,
  Example extends OfSite = OfSite,
  Model = TrainedModels[Name & keyof TrainedModels],
> {
  name: Name
  /** All that it learns from, found with the models of the stages before it. It runs once, whatever the folds. */
  examples(models: TrainedModels): Promise<Example[]>
  fit(examples: Example[]): Model
  /** Writes its generated files. */
  save(model: Model, examples: Example[]): void | Promise<void>
  /** Figures that the corpus's scorer lacks, from each example with a model that saw nothing of its site. */
  report?(trials: { example: Example; model: Model }[]): string[]
}
