import type { Weights } from '../../extract/labels/tally.ts'
import type { Shape } from '../../extract/labels/target.ts'
import { type Decision, decisionsIn, type Lesson } from './decisions.ts'
import { PRIOR } from './prior.ts'

const SHAPES: Shape[] = ['box', 'option', 'set']
const ROUNDS = 2
const STEPS = 120
const RATE = 0.35
/** How hard a weight is drawn back to the prior. */
const PULL = 4

const PRIOR_NAMES = Object.values(PRIOR).flatMap(Object.keys)

function rounded(names: Iterable<string>, weightOf: (shape: Shape, name: string) => number): Weights {
  const tenthsOf = (shape: Shape, name: string): number => Math.round(10 * weightOf(shape, name))
  const kept = [...new Set(names)].sort().filter((name) => SHAPES.some((shape) => tenthsOf(shape, name) !== 0))
  const listFor = (shape: Shape): number[] => kept.map((name) => tenthsOf(shape, name))
  return { features: kept.join(' '), box: listFor('box'), option: listFor('option'), set: listFor('set') }
}

/** A conditional logit. Each weight is its prior, plus a change that all shapes share, plus one of the shape's own. */
function fitTo(decisions: Decision[]): Weights {
  const names = new Set([
    ...PRIOR_NAMES,
    ...decisions.flatMap(({ rivals }) => rivals.flatMap(({ features }) => features.map(([name]) => name))),
  ])
  const slots = new Map([...names].sort().map((name, at) => [name, at]))
  const own = (shape: Shape): number => (SHAPES.indexOf(shape) + 1) * slots.size
  const changes = new Float64Array(4 * slots.size)
  const squares = new Float64Array(changes.length).fill(1e-8)
  const compiled = decisions.map(({ weight, rivals }) => ({
    weight,
    rivals: rivals.map(({ shape, features, right }) => ({
      right,
      base: features.reduce((sum, [name, value]) => sum + (PRIOR[shape][name] ?? 0) * value, 0),
      at: features.flatMap(([name]) => [slots.get(name) ?? 0, own(shape) + (slots.get(name) ?? 0)]),
      values: features.flatMap(([, value]) => [value, value]),
    })),
  }))
  for (let step = 0; step < STEPS; step++) {
    const gradient = changes.map((change) => PULL * change)
    for (const { weight, rivals } of compiled) {
      const odds = rivals.map(({ base, at, values }) =>
        Math.exp(at.reduce((sum, slot, k) => sum + (changes[slot] ?? 0) * (values[k] ?? 0), base)),
      )
      const all = odds.reduce((sum, value) => sum + value, 0)
      const ofRight = odds.reduce((sum, value, k) => sum + (rivals[k]?.right ? value : 0), 0)
      rivals.forEach(({ right, at, values }, k) => {
        const error = weight * (odds[k] ?? 0) * (1 / all - (right ? 1 / ofRight : 0))
        if (Math.abs(error) < 1e-4) return
        for (let i = 0; i < at.length; i++) (gradient[at[i] as number] as number) += error * (values[i] as number)
      })
    }
    gradient.forEach((slope, slot) => {
      squares[slot] = (squares[slot] ?? 0) + slope * slope
      changes[slot] = (changes[slot] ?? 0) - (RATE * slope) / Math.sqrt(squares[slot])
    })
  }
  const changeIn = (shape: Shape, slot = 0) => (changes[slot] ?? 0) + (changes[own(shape) + slot] ?? 0)
  return rounded(names, (shape, name) => (PRIOR[shape][name] ?? 0) + changeIn(shape, slots.get(name)))
}

/** What the later decisions see depends on the earlier ones, so the fit is made again with its own weights. */
export function fit(lessons: Lesson[]): Weights {
  let weights = rounded(PRIOR_NAMES, (shape, name) => PRIOR[shape][name] ?? 0)
  for (let round = 0; round < ROUNDS; round++)
    weights = fitTo(lessons.flatMap((lesson) => decisionsIn(lesson, weights)))
  return weights
}
