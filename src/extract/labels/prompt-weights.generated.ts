// Written by "npm run train".
import type { Weights } from '../../language/weights.ts'

export const PROMPT_WEIGHTS: Weights = {
  "among-nouns": -1.68,
  "any": 4.8,
  "bias": -2.4,
  "choose": 5.17,
  "date-piece": 4,
  "decorated": 2.14,
  "digits": -2.4,
  "field": -2.08,
  "like-next": -1.32,
  "list-noun": 2.63,
  "match-mode": -5,
  "measure": 1.21,
  "names-facet": 2.75,
  "names-setting": 4.04,
  "negative-value": 4.15,
  "odd-value": 1.25,
  "over-numbers": 2.46,
  "over-values": 2.42,
  "part-of-next": 1.96,
  "unlike-rest": 0.8,
  "value": -2.51,
  "zero-value": 0.61,
}
