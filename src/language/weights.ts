/** Named evidence. A name that stands twice counts twice. */
export type Features = [name: string, value: number][]

/** One fitted weight for each feature. A feature that it lacks weighs nothing. */
export type Weights = Readonly<Record<string, number>>

/** For each feature, a weight in each of several cases, such as the shapes of a label's target. */
export type WeightTable = Readonly<Record<string, readonly number[]>>

export const scoreOf = (features: Features, weights: Weights): number =>
  features.reduce((score, [name, value]) => score + (weights[name] ?? 0) * value, 0)
