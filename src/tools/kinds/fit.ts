import { softmax } from '../../extract/kind/weigh.ts'
import { KINDS } from '../../schema/vocabulary.ts'
import type { Example, Source } from './examples.ts'
import { variantsOf } from './variants.ts'

const ROUNDS = 80
const RATE = 0.12
const MOMENTUM = 0.8
/** The pull of each weight towards zero. */
const SHRINK = 0.7
/** Rich search forms are few in the corpus, and are what users come for. */
const WORTH: Record<Source, number> = { kinds: 1, forms: 2, written: 1 }

interface Row {
  /** Where the weights of each of its features start. */
  starts: number[]
  right: number
  weight: number
}

function addSlopes({ starts, right, weight }: Row, weights: Float64Array, slopes: Float64Array): void {
  const scores = KINDS.map((_, kind) => {
    let score = 0
    for (const at of starts) score += weights[at + kind] as number
    return score
  })
  softmax(scores).forEach((chance, kind) => {
    const error = weight * (chance - (kind === right ? 1 : 0))
    for (const at of starts) slopes[at + kind] = (slopes[at + kind] as number) + error
  })
}

/** Fits a weight for each feature and kind: multinomial logistic regression, by AdaGrad over all examples at once. */
export function fit(examples: Example[]): Map<string, number[]> {
  const starts = new Map<string, number>()
  const startOf = (feature: string): number => {
    if (!starts.has(feature)) starts.set(feature, starts.size * KINDS.length)
    return starts.get(feature) as number
  }
  const rows = examples.flatMap(({ evidence, kind, source }) =>
    (evidence ? variantsOf(evidence) : []).map(
      ({ features, weight }): Row => ({
        starts: features.map(startOf),
        right: KINDS.indexOf(kind),
        weight: weight * WORTH[source],
      }),
    ),
  )
  const zeros = () => new Float64Array(starts.size * KINDS.length)
  const [weights, squares, speeds] = [zeros(), zeros(), zeros()]
  for (let round = 0; round < ROUNDS; round++) {
    const slopes = weights.map((weight) => weight * SHRINK)
    for (const row of rows) addSlopes(row, weights, slopes)
    slopes.forEach((slope, at) => {
      squares[at] = (squares[at] as number) + slope * slope
      speeds[at] = (speeds[at] as number) * MOMENTUM - (RATE * slope) / Math.sqrt(squares[at] + 1e-6)
      weights[at] = (weights[at] as number) + speeds[at]
    })
  }
  return new Map([...starts].map(([feature, at]) => [feature, [...weights.subarray(at, at + KINDS.length)]]))
}
