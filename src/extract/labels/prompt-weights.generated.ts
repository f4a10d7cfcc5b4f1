// Written by "npm run train".
import type { Weights } from '../../language/weights.ts'

export const PROMPT_WEIGHTS: Weights = {
  "among-nouns": -0.83,
  "any": 2.93,
  "bias": -3.06,
  "choose": 2.11,
  "date-piece": 2.14,
  "decorated": 1.42,
  "digits": -2.36,
  "field": -2.05,
  "like-next": -0.85,
  "list-noun": 1.44,
  "match-mode": -5,
  "measure": 0.9,
  "names-facet": 0.86,
  "names-setting": 3.02,
  "negative-value": 4.24,
  "odd-value": 2.06,
  "over-numbers": 1.84,
  "over-values": 2.24,
  "part-of-next": 1.87,
  "unlike-rest": -0.66,
  "value": -2.32,
  "zero-value": 0.77,
}
