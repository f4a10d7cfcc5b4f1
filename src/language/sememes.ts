/** The distance at which two sememes are half alike, as Liu and Li chose it. */
const ALPHA = 1.6

/** A node, its parent, and so on up to the root. The tree must have no cycle. */
export function ancestry<Node>(node: Node, parentOf: (node: Node) => Node | undefined): Node[] {
  const line = []
  for (let next: Node | undefined = node; next !== undefined; next = parentOf(next)) line.push(next)
  return line
}

/** α / (d + α) for two nodes that are d steps apart, given their ancestries; 0 when they are in different trees. */
export function sememeSimilarity<Node>(first: readonly Node[], second: readonly Node[]): number {
  const most = Math.min(first.length, second.length)
  let shared = 0
  while (shared < most && first[first.length - 1 - shared] === second[second.length - 1 - shared]) shared++
  return shared && ALPHA / (first.length + second.length - 2 * shared + ALPHA)
}

/** The highest similarity of any pair, one from each list. */
export function bestPair<Item>(
  first: readonly Item[],
  second: readonly Item[],
  similarity: (a: Item, b: Item) => number,
): number {
  let best = 0
  for (const a of first) for (const b of second) best = Math.max(best, similarity(a, b))
  return best
}
