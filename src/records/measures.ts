export function sum<Item>(items: readonly Item[], measure: (item: Item) => number | boolean): number {
  let total = 0
  // The reader runs once in a page, uncompiled, where an iterator costs more than the sum.
  for (let at = 0; at < items.length; at++) total += +measure(items[at] as Item)
  return total
}

/** Of a test, this is the share that passes it. */
export const mean = <Item>(items: readonly Item[], measure: (item: Item) => number | boolean): number =>
  items.length && sum(items, measure) / items.length

export const median = (numbers: number[]): number => numbers.toSorted((a, b) => a - b)[numbers.length >> 1] ?? 0

/** The smaller of two sizes as a share of the larger. */
export const closeness = (a: number, b: number): number => (Math.min(a, b) + 1) / (Math.max(a, b) + 1)

/** 0 if all values are one, and 1 if no two are alike. */
export const variety = (values: unknown[]): number =>
  values.length > 1 ? (new Set(values).size - 1) / (values.length - 1) : 1

/** At most so many items, evenly spread from the first to the last. */
export const sampleOf = <Item>(items: Item[], size: number): Item[] =>
  items.length <= size
    ? items
    : Array.from({ length: size }, (_, at) => items[Math.round((at * (items.length - 1)) / (size - 1))] as Item)

export function best<Item>(items: readonly Item[], score: (item: Item) => number, floor = -Infinity): Item | undefined {
  let found: Item | undefined
  let highest = floor
  items.forEach((item) => {
    const value = score(item)
    if (!(value > highest)) return
    found = item
    highest = value
  })
  return found
}

export function countsOf<Item>(items: Item[]): Map<Item, number> {
  const counts = new Map<Item, number>()
  items.forEach((item) => {
    counts.set(item, (counts.get(item) ?? 0) + 1)
  })
  return counts
}

export function addTo<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  const group = groups.get(key)
  if (group) group.push(item)
  else groups.set(key, [item])
}
