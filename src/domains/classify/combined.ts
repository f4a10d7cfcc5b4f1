import type { Evidence } from '../concepts/evidence.ts'
import type { Model } from '../model/model.ts'
import { type Context, featuresOf } from './features.ts'

export function weigh(features: readonly number[], weights: readonly number[]): number {
  let sum = 0
  for (let at = 0; at < features.length; at++) sum += (features[at] as number) * (weights[at] ?? 0)
  return sum
}

export const positionOfBest = (scores: readonly number[]): number => scores.indexOf(Math.max(...scores))

/** The position of the form's domain in the model; that of the general one when it has none. */
export function classifyCombined(model: Model, form: readonly Evidence[], context: Context): number {
  return positionOfBest(featuresOf(model, form, context).map((features) => weigh(features, model.weights)))
}
