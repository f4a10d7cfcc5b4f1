import { KINDS } from '../../schema/vocabulary.ts'

export interface KindModel {
  /** For each feature, a character for each kind. */
  weights: Record<string, string>
  /** What one step of a weight is worth. It is calibrated, so the result reads as a probability. */
  step: number
}

/** The code of the character for a weight of 0. Each code above or below it is one step. */
export const ZERO_WEIGHT = 78

export function softmax(scores: number[]): number[] {
  const best = Math.max(...scores)
  const odds = scores.map((score) => Math.exp(score - best))
  const sum = odds.reduce((total, one) => total + one, 0)
  return odds.map((one) => one / sum)
}

/** The probability of each kind, by logistic regression. */
export function weigh(features: string[], { weights, step }: KindModel): number[] {
  const kinds = KINDS.length
  const scores: number[] = new Array(kinds).fill(0)
  for (let at = 0; at < features.length; at++) {
    const row = weights[features[at] as string]
    for (let kind = 0; row && kind < kinds; kind++) (scores[kind] as number) += row.charCodeAt(kind) - ZERO_WEIGHT
  }
  return softmax(scores.map((score) => score * step))
}
