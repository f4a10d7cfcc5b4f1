import type { Scene, Text } from '../layout/scene.ts'
import { Agreement } from './agreement.ts'
import { CandidateFinder } from './candidate-finder.ts'
import { type Candidate, labelOf } from './candidates.ts'
import { gridLabels } from './column-headings.ts'
import { type Scale, scaleOf, Tally, type Weights } from './tally.ts'
import type { Pairing, Shape, Target } from './target.ts'

type Choice = Map<Target, Candidate>

const isViable = ({ tally }: Candidate): boolean => tally.score >= 0
const surestFirst = (a: Candidate, b: Candidate): number => b.tally.score - a.tally.score

/** Gives each text to one target at most. The surest claims are settled first. */
function resolve(candidates: Candidate[]): Choice {
  const choice: Choice = new Map()
  const claimed = new Set<Text>()
  const ranked = candidates.filter(isViable).sort(surestFirst)
  for (let at = 0; at < ranked.length; at++) {
    const candidate = ranked[at] as Candidate
    const { target, text } = candidate
    if (choice.has(target) || (text && claimed.has(text))) continue
    choice.set(target, candidate)
    if (text) claimed.add(text)
  }
  return choice
}

/** Lets the trainer see every candidate with the evidence for it. */
export type Observer = (candidates: Candidate[], scene: Scene) => void

/** Scores every candidate with fitted weights, settles the claims, and does so again knowing what the rest of the form did. */
export function jointPairing(weights: Weights, observe?: Observer): Pairing {
  const scales: Record<Shape, Scale | undefined> = { box: undefined, option: undefined, set: undefined }
  function newTally({ shape }: Target): Tally {
    scales[shape] ??= scaleOf(weights, shape)
    return new Tally(scales[shape], observe !== undefined)
  }

  function choose(finder: CandidateFinder, targets: Target[], taken: ReadonlySet<Text>, thorough: boolean): Choice {
    const candidates: Candidate[] = []
    const trusted = targets.map((target) => finder.addCandidates(candidates, target, taken, thorough))
    if (targets.length > 1) {
      const agreement = new Agreement(resolve(candidates))
      for (let at = 0; at < candidates.length; at++) agreement.addTo(candidates[at] as Candidate)
    }
    observe?.(candidates, finder.scene)
    const choice = resolve(candidates)
    // Where a text that cut a search short loses after all, the labels stand otherwise than they seemed to.
    const misled = trusted.some((candidate) => candidate && choice.get(candidate.target) !== candidate)
    return misled ? choose(finder, targets, taken, true) : choice
  }

  let finder: CandidateFinder | undefined
  return (targets, scene, taken) => {
    if (finder?.scene !== scene) finder = new CandidateFinder(scene, newTally)
    const labels = gridLabels(targets, scene)
    const open = labels.size ? targets.filter((target) => !labels.has(target)) : targets
    choose(finder, open, taken, observe !== undefined).forEach((candidate, target) => {
      const label = labelOf(candidate, scene)
      if (label) labels.set(target, label)
    })
    return labels
  }
}
