// Written by "npm run train".
import type { Weights } from '../../language/weights.ts'

export const CONTEXT_WEIGHTS: Weights = {
  "alone": 1.09,
  "best neighbour": 0.84,
  "best on the page": 0.17,
  "best sibling": 1.52,
  "bias": -0.62,
  "copies on the page": -3.75,
  "namesakes on the page": -3.97,
  "vote of siblings": 0.21,
}
