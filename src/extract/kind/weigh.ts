import { FIRST_DIGIT, hashOf, lookUp, type PackedTable } from '../../language/packed-table.ts'
import { KINDS } from '../../schema/vocabulary.ts'

export interface Model {
  /** Each feature's row of weights. */
  rows: PackedTable
  /** In each row, a digit for each kind. */
  weights: string
  /** What one step of a weight is worth. It is calibrated, so the result reads as a probability. */
  step: number
}

/** The digit of a weight of 0. A weight is at most this many steps from it, either way. */
export const ZERO_WEIGHT = 43

export function softmax(scores: number[]): number[] {
  const best = Math.max(...scores)
  const odds = scores.map((score) => Math.exp(score - best))
  const sum = odds.reduce((total, one) => total + one, 0)
  return odds.map((one) => one / sum)
}

/** The probability of each kind, by logistic regression. */
export function weigh(features: string[], { rows, weights, step }: Model): number[] {
  const kinds = KINDS.length
  const scores: number[] = new Array(kinds).fill(0)
  for (let at = 0; at < features.length; at++) {
    const start = kinds * lookUp(rows, hashOf(features[at] as string))
    for (let kind = 0; start >= 0 && kind < kinds; kind++)
      (scores[kind] as number) += weights.charCodeAt(start + kind) - FIRST_DIGIT - ZERO_WEIGHT
  }
  return softmax(scores.map((score) => score * step))
}
