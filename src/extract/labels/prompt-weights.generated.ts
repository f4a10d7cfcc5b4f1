// Written by "npm run train".
import type { Weights } from '../weights.ts'

export const PROMPT_WEIGHTS: Weights = {
  "among-nouns": -1.52,
  "any": 4.92,
  "bias": -2.86,
  "choose": 5.24,
  "date-piece": 4,
  "decorated": 2.32,
  "digits": -2.28,
  "field": -2.04,
  "like-next": -1.23,
  "list-noun": 3.28,
  "match-mode": -5,
  "measure": 1.16,
  "names-setting": 4.23,
  "negative-value": 4.21,
  "odd-value": 1.72,
  "over-numbers": 2.83,
  "part-of-next": 1.61,
  "unlike-rest": 0.57,
  "zero-value": 0.83,
}
