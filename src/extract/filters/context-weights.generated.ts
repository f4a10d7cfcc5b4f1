// Written by "npm run train".
import type { Weights } from '../weights.ts'

export const CONTEXT_WEIGHTS: Weights = {
  "alone": 1.3,
  "best neighbour": 0.69,
  "best on the page": 0.32,
  "best sibling": 1.22,
  "bias": -0.71,
  "copies on the page": -3.92,
  "namesakes on the page": -4.04,
  "vote of siblings": 0.28,
}
