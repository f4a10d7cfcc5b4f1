import { type KindModel, ZERO_WEIGHT } from '../../extract/kind/weigh.ts'
import type { WeightTable } from '../../extract/weights.ts'

const FEATURES_KEPT = 600
const STEP = 0.08
/** Either way from zero, so that every character is printable ASCII. */
const MOST_STEPS = 43
/** The fit is too sure of unseen sites by this much. `npm run evaluate -- --report` holds confidence against accuracy. */
const TEMPERATURE = 1.25

const strength = (weights: readonly number[]): number => Math.max(...weights) - Math.min(...weights)

/** Keeps the strongest features, with a character for each weight. */
export function packWeights(fitted: WeightTable): KindModel {
  const codeOf = (weight: number) =>
    ZERO_WEIGHT + Math.max(-MOST_STEPS, Math.min(MOST_STEPS, Math.round(weight / STEP)))
  const kept = Object.entries(fitted)
    .sort(([, a], [, b]) => strength(b) - strength(a))
    .slice(0, FEATURES_KEPT)
  return {
    weights: Object.fromEntries(kept.map(([feature, row]) => [feature, String.fromCharCode(...row.map(codeOf))])),
    step: STEP / TEMPERATURE,
  }
}
