// Written by "npm run train".
import type { Weights } from '../../language/weights.ts'

export const CONTEXT_WEIGHTS: Weights = {
  "alone": 1.12,
  "best neighbour": 0.81,
  "best on the page": 0.08,
  "best sibling": 1.37,
  "bias": -0.54,
  "copies on the page": -3.78,
  "namesakes on the page": -3.95,
  "vote of siblings": 0.28,
}
