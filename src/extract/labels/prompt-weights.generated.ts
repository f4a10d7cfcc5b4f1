// Written by "npm run train".
import type { Weights } from '../../language/weights.ts'

export const PROMPT_WEIGHTS: Weights = {
  "among-nouns": -1.31,
  "any": 3.25,
  "bias": -2.45,
  "choose": 3.58,
  "date-piece": 4,
  "decorated": 1.52,
  "digits": -2.42,
  "field": -2.06,
  "like-next": -1.09,
  "list-noun": 1.67,
  "match-mode": -5,
  "measure": 1.38,
  "names-facet": 1.7,
  "names-setting": 3.37,
  "negative-value": 4.16,
  "odd-value": 1.64,
  "over-numbers": 2.14,
  "over-values": 2.65,
  "part-of-next": 1.99,
  "unlike-rest": -0.63,
  "value": -2.51,
  "zero-value": -0.24,
}
