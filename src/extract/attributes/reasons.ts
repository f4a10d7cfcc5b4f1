import type { Weights } from '../weights.ts'
import type { GroupCandidate } from './propose.ts'

const MOST_REASONS = 3

/** The signs that a person would accept as a reason. The others only correct them, or speak against a group. */
const REASONS = [
  'same-line',
  'closest-in-markup',
  'nothing-between',
  'dash-between',
  'second-unlabelled',
  'same-label',
  'same-name',
  'like-names',
  'small-boxes',
  'unit-after-each',
  'own-element',
  'own-fieldset',
  'own-line',
  'under-caption',
  'caption-stressed',
  'one-run',
  'options-alike',
  'short-options',
  'counted-options',
  'radios',
  'says-min',
  'says-max',
  'says-both-ends',
  'named-ends',
  'same-subject',
  'known-ends',
  'same-options',
  'thumbs',
  'amounts',
  'dates',
  'pieces-of-date',
  'time-of-date',
  'name-words',
  'completes-option',
  'options-fit',
  'several-fit',
  'announced',
  'in-line-with-value',
  'only-box',
  'for-words',
  'for-amount',
  'repeats-label',
  'opens-row',
  'sorts',
] as const

export type GroupReason = (typeof REASONS)[number]

/** The reasons that added most to a candidate's score. */
export function reasonsFor({ evidence }: GroupCandidate, weights: Weights): GroupReason[] {
  const sums = new Map<string, number>()
  for (const { features } of evidence)
    for (const [feature, value] of features) {
      const name = feature.slice(feature.lastIndexOf(' ') + 1)
      sums.set(name, (sums.get(name) ?? 0) + value * (weights[feature] ?? 0))
    }
  const sumOf = (name: string): number => sums.get(name) ?? 0
  return REASONS.filter((name) => sumOf(name) > 0)
    .sort((a, b) => sumOf(b) - sumOf(a))
    .slice(0, MOST_REASONS)
}
