// Written by "npm run train".
import type { Weights } from '../../language/weights.ts'

export const CONTEXT_WEIGHTS: Weights = {
  "alone": 1.33,
  "best neighbour": 0.86,
  "best on the page": 0.14,
  "best sibling": 1.31,
  "bias": -0.7,
  "copies on the page": -3.89,
  "namesakes on the page": -3.9,
  "vote of siblings": 0.37,
}
