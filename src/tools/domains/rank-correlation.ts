/** Equal values share the mean of their ranks. */
function ranks(values: readonly number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b)
  return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2)
}

/** Spearman's ρ. */
export function rankCorrelation(first: readonly number[], second: readonly number[]): number {
  const centred = (values: readonly number[]) => ranks(values).map((rank) => rank - (values.length - 1) / 2)
  const dot = (a: number[], b: number[]) => a.reduce((sum, value, at) => sum + value * (b[at] ?? 0), 0)
  const [x, y] = [centred(first), centred(second)]
  return dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y))
}
