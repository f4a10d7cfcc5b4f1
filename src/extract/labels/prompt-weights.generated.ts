// Written by "npm run train".
import type { Weights } from '../../language/weights.ts'

export const PROMPT_WEIGHTS: Weights = {
  "among-nouns": -1.69,
  "any": 4.8,
  "bias": -2.38,
  "choose": 5.17,
  "date-piece": 4,
  "decorated": 2.14,
  "digits": -2.4,
  "field": -2.09,
  "like-next": -1.32,
  "list-noun": 2.57,
  "match-mode": -5,
  "measure": 1.2,
  "names-facet": 2.86,
  "names-setting": 4.05,
  "negative-value": 4.14,
  "odd-value": 1.24,
  "over-numbers": 2.45,
  "over-values": 2.41,
  "part-of-next": 1.96,
  "unlike-rest": 0.79,
  "value": -2.52,
  "zero-value": 0.6,
}
