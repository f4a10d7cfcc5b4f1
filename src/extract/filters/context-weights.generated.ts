// Written by "npm run train".
import type { Weights } from '../../language/weights.ts'

export const CONTEXT_WEIGHTS: Weights = {
  "alone": 1.28,
  "best neighbour": 0.86,
  "best on the page": 0.16,
  "best sibling": 1.29,
  "bias": -0.73,
  "copies on the page": -3.9,
  "namesakes on the page": -4.04,
  "vote of siblings": 0.32,
}
