import { softmax } from '../../extract/kind/weigh.ts'
import { KINDS } from '../../schema/vocabulary.ts'
import type { Example } from './examples.ts'
import { variantsOf } from './variants.ts'

const ROUNDS = 120
const RATE = 0.5
const MOMENTUM = 0.8
const SHRINK = 0.5

/** Fits a weight for each feature and kind: multinomial logistic regression by AdaGrad over all examples at once. */
export function fit(examples: Example[]): Map<string, number[]> {
  const starts = new Map<string, number>()
  const startOf = (feature: string): number => {
    if (!starts.has(feature)) starts.set(feature, starts.size * KINDS.length)
    return starts.get(feature) as number
  }
  const rows = examples.flatMap(({ evidence, kind }) =>
    (evidence ? variantsOf(evidence) : []).map(({ features, weight }) => ({
      starts: features.map(startOf),
      right: KINDS.indexOf(kind),
      weight,
    })),
  )
  const zeros = () => new Float64Array(starts.size * KINDS.length)
  const [weights, squares, speeds] = [zeros(), zeros(), zeros()]
  const add = (numbers: Float64Array | number[], at: number, amount: number): number => {
    numbers[at] = (numbers[at] as number) + amount
    return numbers[at]
  }
  for (let round = 0; round < ROUNDS; round++) {
    const slopes = weights.map((weight) => weight * SHRINK)
    for (const row of rows) {
      const scores = KINDS.map((_, kind) => row.starts.reduce((sum, at) => sum + (weights[at + kind] as number), 0))
      softmax(scores).forEach((chance, kind) => {
        const error = row.weight * (chance - (kind === row.right ? 1 : 0))
        for (const at of row.starts) add(slopes, at + kind, error)
      })
    }
    slopes.forEach((slope, at) => {
      const step = (RATE * (1 - MOMENTUM) * slope) / Math.sqrt(add(squares, at, slope * slope) + 1e-6)
      speeds[at] = (speeds[at] as number) * MOMENTUM - step
      add(weights, at, speeds[at])
    })
  }
  return new Map([...starts].map(([feature, at]) => [feature, [...weights.subarray(at, at + KINDS.length)]]))
}
