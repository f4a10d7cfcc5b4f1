import type { Scene, Text } from '../layout/scene.ts'
import { type Candidate, Candidates } from './candidates.ts'
import type { Labels, Pairing, Shape, Target } from './target.ts'
import type { Features } from './text-features.ts'

export type Weights = Record<Shape, Record<string, number>>

/** Each target's chosen candidate, abstentions included. */
export type Choice = Map<Target, Candidate>

function sum(features: Features | undefined, weights: Record<string, number>): number {
  let score = 0
  if (features) for (const feature of features) score += (weights[feature[0]] ?? 0) * feature[1]
  return score
}

export const scoreOf = ({ target, features, textFeatures }: Candidate, weights: Weights): number =>
  sum(features, weights[target.shape]) + sum(textFeatures, weights[target.shape])

/** Gives each text to one target at most. The surest claims are settled first. */
export function resolve(candidates: Candidate[], scores: number[]): Choice {
  const choice: Choice = new Map()
  const claimed = new Set<Text>()
  const ranking = candidates.map((_, at) => at).sort((a, b) => (scores[b] as number) - (scores[a] as number) || a - b)
  for (const at of ranking) {
    const candidate = candidates[at] as Candidate
    const text = candidate.label?.text
    if (choice.has(candidate.target) || (text && claimed.has(text))) continue
    choice.set(candidate.target, candidate)
    if (text) claimed.add(text)
  }
  return choice
}

const styleOf = ({ source }: Text): string => `${source.tag} ${source.fontSize} ${source.bold}`

/** The labels of one form tend to stand on one side and to look alike. Returns how far a candidate agrees with the rest. */
export function agreementWith(choice: Choice): (candidate: Candidate) => Features {
  const counts = new Map<string, number>()
  const traitsOf = ({ target, side, label }: Candidate): string[] => {
    const family = target.shape === 'option' ? 'option' : 'caption'
    return label?.text
      ? [family, `${family} ${side}`, `${family} ${styleOf(label.text)}`]
      : [family, `${family} ${label?.source}`]
  }
  const chosen = new Map([...choice].map(([target, candidate]) => [target, traitsOf(candidate)]))
  for (const traits of chosen.values()) for (const trait of traits) counts.set(trait, (counts.get(trait) ?? 0) + 1)
  return (candidate) => {
    if (!candidate.label) return []
    const own = chosen.get(candidate.target) ?? []
    const [all = 0, side = 0, style = 0] = traitsOf(candidate).map(
      (trait) => (counts.get(trait) ?? 0) - Number(own.includes(trait)),
    )
    return candidate.side
      ? [
          ['agrees-in-side', side / (all + 1)],
          ['agrees-in-style', style / (all + 1)],
        ]
      : [['agrees-in-source', side / (all + 1)]]
  }
}

/** Lets the trainer see each decision with the evidence for it. */
export type Observer = (candidates: Candidate[], agreement: (candidate: Candidate) => Features) => void

/** Scores every candidate with fitted weights, settles the claims, and does so again knowing what the rest of the form did. */
export function jointPairing(weights: Weights, observe?: Observer): Pairing {
  let last: { scene: Scene; candidates: Candidates } | undefined
  return (targets, scene, taken) => {
    if (last?.scene !== scene) last = { scene, candidates: new Candidates(scene) }
    const writer = last.candidates
    const candidates = targets.flatMap((target) => writer.of(target, taken))
    const scores = candidates.map((candidate) => scoreOf(candidate, weights))
    let choice = resolve(candidates, scores)
    const agreement = agreementWith(choice)
    observe?.(candidates, agreement)
    if (targets.length > 1) {
      choice = resolve(
        candidates,
        candidates.map(
          (candidate, at) => (scores[at] as number) + sum(agreement(candidate), weights[candidate.target.shape]),
        ),
      )
    }
    const labels: Labels = new Map()
    for (const [target, { label }] of choice) if (label) labels.set(target, label)
    return labels
  }
}
