// Written by "npm run train".
import type { Weights } from '../../language/weights.ts'

export const CONTEXT_WEIGHTS: Weights = {
  "alone": 1.29,
  "best neighbour": 0.85,
  "best on the page": 0.15,
  "best sibling": 1.32,
  "bias": -0.74,
  "copies on the page": -3.9,
  "namesakes on the page": -4.02,
  "vote of siblings": 0.34,
}
