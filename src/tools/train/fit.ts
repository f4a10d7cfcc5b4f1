import type { Features, Weights, WeightTable } from '../../extract/weights.ts'
import { minimise } from './minimise.ts'

export interface Rival {
  features: Features
  right: boolean
  /** Which of a table's columns weighs it. */
  column?: number
}

/** Rival answers to one question. One that has no right rival, or no wrong one, teaches nothing. */
export interface TrainingChoice {
  rivals: Rival[]
  /** How much it counts. The default is 1. */
  weight?: number
}

/** A question of yes or no, where yes is a score above zero. Give it a constant feature for the threshold. */
export const yesOrNo = (features: Features, yes: boolean, weight = 1): TrainingChoice => ({
  weight,
  rivals: [
    { features, right: yes },
    { features: [], right: !yes },
  ],
})

export interface Fitting {
  /** How hard each weight is drawn back to its prior: the factor of half its squared distance, against the summed loss. */
  pull: number
  /** For each column, where weights start. The others start at zero. */
  priors: Weights[]
}

const isTelling = ({ rivals }: TrainingChoice): boolean =>
  rivals.some(({ right }) => right) && rivals.some(({ right }) => !right)

/** The choices as flat arrays. A slot is a feature's position times the number of columns, plus the column. */
function flatten(choices: TrainingChoice[], { priors }: Fitting) {
  const positions = new Map([...new Set(priors.flatMap(Object.keys))].map((name, at) => [name, at]))
  const rivals = choices.flatMap((choice) => choice.rivals)
  const size = rivals.reduce((sum, { features }) => sum + features.length, 0)
  const [slots, values, starts] = [new Int32Array(size), new Float32Array(size), new Int32Array(rivals.length + 1)]
  let end = 0
  rivals.forEach(({ features, column = 0 }, rival) => {
    for (const [name, value] of features) {
      if (!Number.isFinite(value)) throw new Error(`The feature "${name}" is ${value}.`)
      const position = positions.get(name) ?? positions.set(name, positions.size).size - 1
      slots[end] = position * priors.length + column
      values[end++] = value
    }
    starts[rival + 1] = end
  })
  const rights = Uint8Array.from(rivals, ({ right }) => Number(right))
  return { names: [...positions.keys()], slots, values, starts, rights }
}

/** The summed negative log of the right rivals' chance. Its gradient is added to `slope`. */
function lossOf(
  choices: TrainingChoice[],
  flat: ReturnType<typeof flatten>,
  weights: Float64Array,
  slope: Float64Array,
) {
  const { slots, values, starts, rights } = flat
  const scores = new Float64Array(rights.length)
  let loss = 0
  let first = 0
  for (const { rivals, weight = 1 } of choices) {
    const end = first + rivals.length
    let best = -Infinity
    for (let rival = first; rival < end; rival++) {
      let score = 0
      for (let at = starts[rival] as number, stop = starts[rival + 1] as number; at < stop; at++)
        score += (weights[slots[at] as number] as number) * (values[at] as number)
      scores[rival] = score
      best = Math.max(best, score)
    }
    let all = 0
    let ofRight = 0
    for (let rival = first; rival < end; rival++) {
      const odds = Math.exp((scores[rival] as number) - best)
      scores[rival] = odds
      all += odds
      if (rights[rival]) ofRight += odds
    }
    loss += weight * Math.log(all / ofRight)
    for (let rival = first; rival < end; rival++) {
      const error = weight * (scores[rival] as number) * (1 / all - (rights[rival] ? 1 / ofRight : 0))
      if (Math.abs(error) < 1e-5) continue
      for (let at = starts[rival] as number, stop = starts[rival + 1] as number; at < stop; at++)
        (slope[slots[at] as number] as number) += error * (values[at] as number)
    }
    first = end
  }
  return loss
}

/**
 * A conditional logit with a column for each prior. Of several columns, each weight is its prior, plus a change that
 * the columns share, plus one of its own. Weights are rounded to hundredths, and features that weigh nothing are left out.
 */
export function fitTable(all: TrainingChoice[], fitting: Fitting): WeightTable {
  const { pull, priors } = fitting
  const columns = priors.length
  const choices = all.filter(isTelling)
  const flat = flatten(choices, fitting)
  const start = Float64Array.from(flat.names.flatMap((name) => priors.map((prior) => prior[name] ?? 0)))
  const sharedBy = (slot: number): number => start.length + Math.floor(slot / columns)
  const weightsAt = (changes: Float64Array) =>
    start.map((prior, slot) => prior + (changes[slot] as number) + (columns > 1 ? (changes[sharedBy(slot)] ?? 0) : 0))
  const changes = minimise((point, slope) => {
    let loss = lossOf(choices, flat, weightsAt(point), slope)
    if (columns > 1)
      for (let slot = 0; slot < start.length; slot++) (slope[sharedBy(slot)] as number) += slope[slot] as number
    for (let slot = 0; slot < point.length; slot++) {
      ;(slope[slot] as number) += pull * (point[slot] as number)
      loss += (pull * (point[slot] as number) ** 2) / 2
    }
    return loss
  }, start.length + flat.names.length)
  const weights = weightsAt(changes).map((weight) => Math.round(100 * weight) / 100 || 0)
  const rows = flat.names.map((name, at) => [name, [...weights.subarray(at * columns, (at + 1) * columns)]] as const)
  return Object.fromEntries(rows.filter(([, row]) => row.some(Boolean)).sort(([a], [b]) => (a < b ? -1 : 1)))
}

/** A weight below this changes few decisions, and is not worth its place in the page bundle. */
const SMALLEST_WEIGHT = 0.15

/** A large table in tenths, without the features that weigh little. */
export const compacted = (table: WeightTable): WeightTable =>
  Object.fromEntries(
    Object.entries(table)
      .filter(([, row]) => row.some((weight) => Math.abs(weight) >= SMALLEST_WEIGHT))
      .map(([name, row]) => [name, row.map((weight) => Math.round(10 * weight) / 10 || 0)]),
  )

export const firstColumnOf = (table: WeightTable): Weights =>
  Object.fromEntries(Object.entries(table).map(([name, [weight = 0]]) => [name, weight]))

/** One weight for each feature. */
export function fitWeights(
  choices: TrainingChoice[],
  { pull, prior = {} }: { pull: number; prior?: Weights },
): Weights {
  return firstColumnOf(fitTable(choices, { pull, priors: [prior] }))
}

/** The rival that a fitted table prefers. */
export function bestOf({ rivals }: TrainingChoice, table: WeightTable): Rival | undefined {
  const scores = rivals.map(({ features, column = 0 }) =>
    features.reduce((score, [name, value]) => score + (table[name]?.[column] ?? 0) * value, 0),
  )
  return rivals[scores.indexOf(Math.max(...scores))]
}
