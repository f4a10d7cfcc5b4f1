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

/**
 * Gives each text to one target at most. The surest claims are settled first, and one gives way when its target's
 * next best and the rival's claim are worth more together.
 */
function resolve(candidates: LabelCandidate[]): Choice {
  const choice: Choice = new Map()
  const claims = new Map<Text, LabelCandidate>()
  const settle = (candidate: LabelCandidate): void => {
    choice.set(candidate.target, candidate)
    if (candidate.text) claims.set(candidate.text, candidate)
  }
  const isFree = ({ text }: LabelCandidate): boolean => !text || !claims.has(text)
  const ranked = candidates.filter(isViable).sort(surestFirst)
  const outbid: LabelCandidate[] = []
  const spare = new Map<LabelTarget, LabelCandidate[]>()
  for (const candidate of ranked) {
    if (choice.has(candidate.target))
      spare.get(candidate.target)?.push(candidate) ?? spare.set(candidate.target, [candidate])
    else if (isFree(candidate)) settle(candidate)
    else outbid.push(candidate)
  }
  for (const rival of outbid) {
    const [held, own] = [claims.get(rival.text as Text), choice.get(rival.target)]
    const next = held && spare.get(held.target)?.find(isFree)
    if (!held || !own || !next || rival.sum.score + next.sum.score <= held.sum.score + own.sum.score) continue
    if (own.text) claims.delete(own.text)
    settle(rival)
    settle(next)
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
