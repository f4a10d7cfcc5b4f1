import type { Scene, Text } from '../layout/scene.ts'
import { Agreement } from './agreement.ts'
import { type Candidate, Candidates, labelOf } from './candidates.ts'
import type { Weights } from './tally.ts'
import type { Labels, Pairing, Target } from './target.ts'

/** No agreement with the rest of the form makes up for a score this low, since abstaining scores zero. */
const HOPELESS = -4

/** Gives each text to one target at most. The surest claims are settled first. */
function resolve(candidates: Candidate[]): Map<Target, Candidate> {
  const choice = new Map<Target, Candidate>()
  const claimed = new Set<Text>()
  candidates
    .filter(({ tally }) => tally.score >= 0)
    .sort((a, b) => b.tally.score - a.tally.score)
    .forEach((candidate) => {
      const { target, text } = candidate
      if (choice.has(target) || (text && claimed.has(text))) return
      choice.set(target, candidate)
      if (text) claimed.add(text)
    })
  return choice
}

/** Lets the trainer see every candidate with the evidence for it. */
export type Observer = (candidates: Candidate[], scene: Scene) => void

/** Scores every candidate with fitted weights, settles the claims, and does so again knowing what the rest of the form did. */
export function jointPairing(weights: Weights, observe?: Observer): Pairing {
  let last: Candidates | undefined
  return (targets, scene, taken) => {
    const finder = last?.scene === scene ? last : new Candidates(scene, weights, observe !== undefined)
    last = finder
    let candidates = targets.flatMap((target) => finder.of(target, taken))
    if (targets.length > 1) {
      const agreement = new Agreement(resolve(candidates))
      candidates = candidates
        .filter(({ tally }) => observe || tally.score > HOPELESS)
        .map((candidate) => {
          const { target, text, side, name } = candidate
          const tally = finder.newTally(target)
          tally.addAll(candidate.tally)
          agreement.addTo(tally, candidate)
          return { target, text, side, name, tally }
        })
    }
    observe?.(candidates, scene)
    const labels: Labels = new Map()
    resolve(candidates).forEach((candidate, target) => {
      const label = labelOf(candidate, scene)
      if (label) labels.set(target, label)
    })
    return labels
  }
}
