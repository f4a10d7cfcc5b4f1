import { KINDS } from '../../schema/vocabulary.ts'
import { DIGITS, digitAt, hashOf, locate } from './packed-table.ts'

export interface Model {
  /** For each feature, a weight for each kind. */
  weights: string
  /** What one step of a weight is worth. It is calibrated, so the result reads as a probability. */
  step: number
}

export const ZERO_WEIGHT = (DIGITS - 1) / 2

export function softmax(scores: number[]): number[] {
  const best = Math.max(...scores)
  const odds = scores.map((score) => Math.exp(score - best))
  const sum = odds.reduce((total, one) => total + one, 0)
  return odds.map((one) => one / sum)
}

/** The probability of each kind, by logistic regression. */
export function weigh(features: string[], { weights, step }: Model): number[] {
  const scores = KINDS.map(() => 0)
  for (const feature of features) {
    const at = locate(weights, KINDS.length, hashOf(feature))
    if (at < 0) continue
    for (let kind = 0; kind < scores.length; kind++) {
      scores[kind] = (scores[kind] as number) + digitAt(weights, at + kind) - ZERO_WEIGHT
    }
  }
  return softmax(scores.map((score) => score * step))
}
