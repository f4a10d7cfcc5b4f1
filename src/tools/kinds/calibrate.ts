import { featuresOf } from '../../extract/kind/features.ts'
import { weigh } from '../../extract/kind/weigh.ts'
import { KINDS } from '../../schema/vocabulary.ts'
import type { Trial } from './cross-validate.ts'

const STEPS = Array.from({ length: 21 }, (_, at) => (40 + 3 * at) / 1000)

/** Temperature scaling: gives every model the step under which unseen sites' kinds are likeliest. */
export function calibrated(trials: Trial[]): Trial[] {
  const likelihoodAt = (step: number): number =>
    trials.reduce((sum, { evidence, model, kind }) => {
      const chance = evidence && weigh(featuresOf(evidence), { ...model, step })[KINDS.indexOf(kind)]
      return sum + Math.log(chance ?? 1)
    }, 0)
  const likelihoods = STEPS.map(likelihoodAt)
  const step = STEPS[likelihoods.indexOf(Math.max(...likelihoods))] as number
  return trials.map((trial) => ({ ...trial, model: { ...trial.model, step } }))
}
