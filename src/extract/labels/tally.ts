import type { Shape } from './target.ts'

export type Weights = Record<Shape, Record<string, number>>
export type Features = [name: string, value: number][]

/** Adds up weighted evidence. Only the trainer asks it to keep the features too. */
export class Tally {
  score = 0
  readonly features: Features | undefined
  private readonly weights: Record<string, number>

  constructor(weights: Record<string, number>, keeps: boolean) {
    this.weights = weights
    this.features = keeps ? [] : undefined
  }

  add(name: string, value = 1): void {
    this.score += (this.weights[name] ?? 0) * value
    this.features?.push([name, value])
  }

  addAll(other: Tally): void {
    this.score += other.score
    if (other.features) this.features?.push(...other.features)
  }
}
