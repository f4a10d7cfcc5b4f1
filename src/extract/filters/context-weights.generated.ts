// Written by "npm run train".
import type { Weights } from '../weights.ts'

export const CONTEXT_WEIGHTS: Weights = {
  "alone": 1.61,
  "best neighbour": 0.75,
  "best on the page": 0.14,
  "best sibling": 0.8,
  "bias": -0.43,
  "copies on the page": -4,
  "shares its caption": -1.15,
  "vote of siblings": 0.04,
}
