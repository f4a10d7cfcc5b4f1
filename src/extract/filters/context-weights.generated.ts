// Written by "npm run train".
import type { Weights } from '../weights.ts'

export const CONTEXT_WEIGHTS: Weights = {
  "alone": 1.28,
  "best neighbour": 0.69,
  "best on the page": 0.31,
  "best sibling": 1.26,
  "bias": -0.74,
  "copies on the page": -3.93,
  "namesakes on the page": -4.04,
  "vote of siblings": 0.25,
}
