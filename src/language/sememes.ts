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
  for (const [steps, node] of first.entries()) {
    const otherSteps = second.indexOf(node)
    if (otherSteps >= 0) return ALPHA / (steps + otherSteps + ALPHA)
  }
  return 0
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
