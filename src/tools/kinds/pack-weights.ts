import { digitOf } from '../../extract/kind/packed-table.ts'
import { type Model, ZERO_WEIGHT } from '../../extract/kind/weigh.ts'
import { KINDS } from '../../schema/vocabulary.ts'
import { packTable } from './pack-table.ts'

const FEATURES_KEPT = 600
const STEP = 0.08

const strength = (weights: number[]): number => Math.max(...weights) - Math.min(...weights)

/** Keeps the strongest features, with a character for each weight. */
export function packWeights(fitted: Map<string, number[]>): Model {
  const digit = (weight: number) =>
    digitOf(ZERO_WEIGHT + Math.max(-ZERO_WEIGHT, Math.min(ZERO_WEIGHT, Math.round(weight / STEP))))
  const kept = [...fitted].sort(([, a], [, b]) => strength(b) - strength(a)).slice(0, FEATURES_KEPT)
  const entries = new Map(kept.map(([feature, weights]) => [feature, weights.map(digit).join('')]))
  return { weights: packTable(entries, KINDS.length, 0.9), step: STEP }
}
