import { scoreOf } from '../../language/weights.ts'
import type { Evidence } from '../concepts/evidence.ts'
import type { Model } from '../model/model.ts'
import { type Context, featuresOf } from './features.ts'

export const positionOfBest = (scores: readonly number[]): number => scores.indexOf(Math.max(...scores))

/** The position of the form's domain in the model; that of the general one when it has none. */
export function classifyCombined(model: Model, form: readonly Evidence[], context: Context): number {
  return positionOfBest(featuresOf(model, form, context).map((features) => scoreOf(features, model.domainWeights)))
}
