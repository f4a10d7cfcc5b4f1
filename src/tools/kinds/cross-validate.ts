import type { Model } from '../../extract/kind/weigh.ts'
import { hashOf } from '../../language/packed-table.ts'
import type { Example } from './examples.ts'
import { fit } from './fit.ts'
import { packWeights } from './pack-weights.ts'

export const FOLDS = 5

/** An example with a model that saw nothing of its site. */
export interface Trial extends Example {
  model: Model
}

const foldOf = ({ site }: Example): number => (hashOf(site) >>> 8) % FOLDS

export function crossValidate(examples: Example[]): Trial[] {
  return Array.from({ length: FOLDS }).flatMap((_, fold) => {
    const model = packWeights(fit(examples.filter((example) => foldOf(example) !== fold)))
    return examples.filter((example) => foldOf(example) === fold).map((example) => ({ ...example, model }))
  })
}
