import type { Shape } from './target.ts'

/** The features' names, separated by spaces, and for each shape their weights in tenths. */
export type Weights = { features: string } & Record<Shape, number[]>
export type Features = [name: string, value: number][]

export const UNIT = 10_000
const TENTH = UNIT / 10

/** One shape's weights by name. */
export type Scale = ReadonlyMap<string, number>

export function scaleOf(weights: Weights, shape: Shape): Scale {
  const scale = new Map<string, number>()
  const names = weights.features.split(' ')
  const tenths = weights[shape]
  for (let at = 0; at < names.length; at++) scale.set(names[at] as string, tenths[at] as number)
  return scale
}

/** Adds up weighted evidence. Only the trainer asks it to keep the features too. */
export class Tally {
  /** A whole number, of which `UNIT` makes one: a fraction would cost an allocation each time. */
  score = 0
  readonly features: Features | undefined
  private readonly scale: Scale

  constructor(scale: Scale, keeps: boolean) {
    this.scale = scale
    this.features = keeps ? [] : undefined
  }

  add(name: string, value = 1): void {
    this.score += ((this.scale.get(name) ?? 0) * value * TENTH) | 0
    this.features?.push([name, value])
  }
}
