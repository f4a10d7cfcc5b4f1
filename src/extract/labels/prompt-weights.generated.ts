// Written by "npm run train".
import type { Weights } from '../weights.ts'

export const PROMPT_WEIGHTS: Weights = {
  "among-nouns": -1.38,
  "any": 4.9,
  "bias": -2.96,
  "choose": 5.17,
  "date-piece": 4,
  "decorated": 2.7,
  "digits": -2.27,
  "field": -2.04,
  "like-next": -1.25,
  "list-noun": 3.38,
  "match-mode": -5,
  "measure": 1.34,
  "names-setting": 4,
  "negative-value": 4.22,
  "odd-value": 2.09,
  "over-numbers": 3.31,
  "part-of-next": 1.62,
  "zero-value": 0.81,
}
