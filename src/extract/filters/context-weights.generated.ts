// Written by "npm run train".
import type { Weights } from '../../language/weights.ts'

export const CONTEXT_WEIGHTS: Weights = {
  "alone": 1.08,
  "best neighbour": 0.7,
  "best on the page": -0.02,
  "best sibling": 1.36,
  "bias": -0.44,
  "copies on the page": -3.67,
  "namesakes on the page": -4.18,
  "vote of siblings": 0.15,
}
