/** Random choices that the same seed repeats. */
export class Dice {
  private state: number

  constructor(seed: number) {
    this.state = (seed * 2654435761 + 1) >>> 0
  }

  below(limit: number): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0
    return (this.state >>> 8) % limit
  }

  /** True once in so many times. */
  oneIn(times: number): boolean {
    // A generator of this kind has short cycles in its low bits.
    return this.below(997) % times === 0
  }

  chance(share: number): boolean {
    return this.below(997) < 997 * share
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(997) % items.length] as Item
  }

  /** So many different items. */
  some<Item>(count: number, items: readonly Item[]): Item[] {
    const left = [...items]
    return items.slice(0, count).flatMap(() => left.splice(this.below(997) % left.length, 1))
  }
}
