import { type Model, ZERO_WEIGHT } from '../../extract/kind/weigh.ts'
import type { WeightTable } from '../../extract/weights.ts'
import { byHash, digitsOf, packTable } from '../../language/pack-table.ts'

const FEATURES_KEPT = 600
const STEP = 0.08
/** The fit is too sure of unseen sites by this much. `npm run evaluate -- --report` holds confidence against accuracy. */
const TEMPERATURE = 1.25

const strength = (weights: readonly number[]): number => Math.max(...weights) - Math.min(...weights)

/** Keeps the strongest features, with a character for each weight. */
export function packWeights(fitted: WeightTable): Model {
  const digit = (weight: number) =>
    digitsOf(ZERO_WEIGHT + Math.max(-ZERO_WEIGHT, Math.min(ZERO_WEIGHT, Math.round(weight / STEP))), 1)
  const kept = Object.entries(fitted)
    .sort(([, a], [, b]) => strength(b) - strength(a))
    .slice(0, FEATURES_KEPT)
  return {
    rows: packTable(byHash(kept.map(([feature], row) => [feature, row]))),
    weights: kept.flatMap(([, weights]) => weights.map(digit)).join(''),
    step: STEP / TEMPERATURE,
  }
}
