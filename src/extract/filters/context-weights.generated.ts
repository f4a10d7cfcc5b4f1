// Written by "npm run train".
import type { Weights } from '../weights.ts'

export const CONTEXT_WEIGHTS: Weights = {
  "alone": 1.21,
  "best neighbour": 0.78,
  "best on the page": 0.28,
  "best sibling": 1.25,
  "bias": -0.73,
  "copies on the page": -3.95,
  "namesakes on the page": -4.08,
  "vote of siblings": 0.3,
}
