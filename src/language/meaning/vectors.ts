/** Of length one, so that a dot product is a cosine. */
export type Vector = Float32Array

export const DIMENSIONS = 100
/** Each character of a packed vector holds two dimensions, each at one of nine levels. */
export const LEVELS = 9
export const FIRST_CODE = 40

export function cosine(a: Vector | undefined, b: Vector | undefined): number {
  if (!a || !b) return 0
  let sum = 0
  for (let at = 0; at < DIMENSIONS; at++) sum += (a[at] as number) * (b[at] as number)
  return sum
}

export function normalised(vector: Vector): Vector | undefined {
  const length = Math.sqrt(cosine(vector, vector))
  for (let at = 0; at < DIMENSIONS; at++) (vector[at] as number) /= length
  return length ? vector : undefined
}

/** The direction of a weighted sum; none if no item has a vector. */
export function meanOf(items: readonly { vector: Vector | undefined; weight: number }[]): Vector | undefined {
  if (items.length < 2) return items[0]?.vector
  const sum = new Float32Array(DIMENSIONS)
  for (const { vector, weight } of items)
    if (vector) for (let at = 0; at < DIMENSIONS; at++) (sum[at] as number) += weight * (vector[at] as number)
  return normalised(sum)
}

export function unpackVector(packed: string): Vector | undefined {
  const vector = new Float32Array(DIMENSIONS)
  const middle = (LEVELS - 1) / 2
  for (let at = 0; at < packed.length; at++) {
    const pair = packed.charCodeAt(at) - FIRST_CODE
    vector[2 * at] = Math.floor(pair / LEVELS) - middle
    vector[2 * at + 1] = (pair % LEVELS) - middle
  }
  return normalised(vector)
}
