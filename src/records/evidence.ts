import type { Weights } from '../extract/weights.ts'
import { best } from './measures.ts'

/** Named features, as an object: a table of 10,000 rows has that many of one shape. */
export type FeatureValues = Record<string, number | boolean>

export function weigh(evidence: FeatureValues, weights: Weights): number {
  let score = 0
  for (const name in evidence) {
    const value = evidence[name]
    if (value) score += +value * (weights[name] ?? 0)
  }
  return score
}

/** The rival with the best evidence, unless none scores above zero. */
export const likeliest = <Rival extends { evidence: FeatureValues }>(
  rivals: Rival[],
  weights: Weights,
): Rival | undefined => best(rivals, ({ evidence }) => weigh(evidence, weights), 0)
