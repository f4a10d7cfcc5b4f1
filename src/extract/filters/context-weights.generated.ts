// Written by "npm run train".
import type { Weights } from '../../language/weights.ts'

export const CONTEXT_WEIGHTS: Weights = {
  "alone": 1.29,
  "best neighbour": 0.85,
  "best on the page": 0.18,
  "best sibling": 1.22,
  "bias": -0.75,
  "copies on the page": -3.92,
  "namesakes on the page": -4.05,
  "vote of siblings": 0.26,
}
