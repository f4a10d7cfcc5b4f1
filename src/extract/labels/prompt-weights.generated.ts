// Written by "npm run train".
import type { Weights } from '../weights.ts'

export const PROMPT_WEIGHTS: Weights = {
  "among-nouns": -1.08,
  "any": 5.11,
  "bias": -3.36,
  "choose": 4.02,
  "date-piece": 4,
  "decorated": 2.86,
  "digits": -2.21,
  "field": -2.03,
  "like-next": -1.1,
  "list-noun": 2.32,
  "match-mode": -5,
  "measure": 1.11,
  "names-setting": 4,
  "negative-value": 4.28,
  "odd-value": 2.49,
  "over-numbers": 2.44,
  "part-of-next": 1.75,
  "zero-value": 1.21,
}
