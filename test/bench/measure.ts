/** A line of the table. Each cell says what it was measured on. */
export type Row = [feature: string, through: string, small: string, large: string]

export const numbered = <Item>(count: number, make: (at: number) => Item) =>
  Array.from({ length: count }, (_, at) => make(at))

export const median = (numbers: number[]) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1]

export async function timed(action: () => unknown) {
  const start = performance.now()
  await action()
  return performance.now() - start
}

/** The results of an action, run that many times, one after another. */
export async function repeated<Result>(runs: number, action: () => Promise<Result>) {
  const results: Result[] = []
  while (results.length < runs) results.push(await action())
  return results
}

export const medianTime = async (runs: number, action: () => unknown) =>
  median(await repeated(runs, () => timed(action)))

export const figure = (value: number) => value.toLocaleString('en', { maximumFractionDigits: value < 20 ? 1 : 0 })

export const duration = (ms: number) => (ms < 2000 ? `${figure(ms)} ms` : `${figure(ms / 1000)} s`)

export const counted = (count: number, things: string) => `${figure(count)} ${things}`

export const cell = (result: string, input: string) => `${result} (${input})`

/** Measures some features at the small size and then at the large one. `measure` gives each feature's cell. */
export async function atBothSizes<Size>(
  through: string,
  [small, large]: [Size, Size],
  measure: (size: Size) => Promise<Record<string, string>>,
): Promise<Row[]> {
  const [smallCells, largeCells] = [await measure(small), await measure(large)]
  return Object.keys(smallCells).map((feature) => [feature, through, smallCells[feature], largeCells[feature]])
}

/** The cells of actions that all work on one input. */
export async function timeEach(runs: number, input: string, actions: Record<string, () => unknown>) {
  const cells: Record<string, string> = {}
  for (const [feature, action] of Object.entries(actions)) {
    cells[feature] = cell(duration(await medianTime(runs, action)), input)
  }
  return cells
}
