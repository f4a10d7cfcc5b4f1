import type { Scene, Text } from '../layout/scene.ts'
import type { WeightTable } from '../weights.ts'
import { Agreement } from './agreement.ts'
import { CandidateFinder } from './candidate-finder.ts'
import { type LabelCandidate, labelOf } from './candidates.ts'
import { gridLabels } from './column-headings.ts'
import { FeatureSum } from './feature-sum.ts'
import { type LabelTarget, type Pairing, SHAPES } from './target.ts'

type Choice = Map<LabelTarget, LabelCandidate>

const isViable = ({ sum }: LabelCandidate): boolean => sum.score >= 0
const surestFirst = (a: LabelCandidate, b: LabelCandidate): number => b.sum.score - a.sum.score

/** Gives each text to one target at most. The surest claims are settled first. */
function resolve(candidates: LabelCandidate[]): Choice {
  const choice: Choice = new Map()
  const claimed = new Set<Text>()
  const ranked = candidates.filter(isViable).sort(surestFirst)
  for (let at = 0; at < ranked.length; at++) {
    const candidate = ranked[at] as LabelCandidate
    const { target, text } = candidate
    if (choice.has(target) || (text && claimed.has(text))) continue
    choice.set(target, candidate)
    if (text) claimed.add(text)
  }
  return choice
}

/** Lets the trainer see every candidate with the evidence for it. */
export type Observer = (candidates: LabelCandidate[], scene: Scene) => void

/** Scores every candidate with fitted weights, settles the claims, and does so again knowing what the rest of the form did. */
export function jointPairing(weights: WeightTable, observe?: Observer): Pairing {
  const newTally = ({ shape }: LabelTarget): FeatureSum =>
    new FeatureSum(weights, SHAPES.indexOf(shape), observe !== undefined)

  function choose(finder: CandidateFinder, targets: LabelTarget[], taken: ReadonlySet<Text>): Choice {
    const candidates = targets.flatMap((target) => finder.candidatesFor(target, taken))
    if (targets.length > 1) {
      const agreement = new Agreement(resolve(candidates))
      for (const candidate of candidates) agreement.addTo(candidate)
    }
    observe?.(candidates, finder.scene)
    return resolve(candidates)
  }

  let finder: CandidateFinder | undefined
  return (targets, scene, taken) => {
    if (finder?.scene !== scene) finder = new CandidateFinder(scene, newTally)
    const labels = gridLabels(targets, scene)
    const open = labels.size ? targets.filter((target) => !labels.has(target)) : targets
    choose(finder, open, taken).forEach((candidate, target) => {
      const label = labelOf(candidate, scene)
      if (label) labels.set(target, label)
    })
    return labels
  }
}
