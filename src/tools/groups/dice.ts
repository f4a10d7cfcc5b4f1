import { createHash } from 'node:crypto'

/** Random choices. The same seed makes the same ones. */
export class Dice {
  private readonly seed: string
  private throws = 0

  constructor(seed: string) {
    this.seed = seed
  }

  below(limit: number): number {
    return (
      createHash('sha1')
        .update(`${this.seed} ${this.throws++}`)
        .digest()
        .readUInt32BE(0) % limit
    )
  }

  chance(share: number): boolean {
    return this.below(1000) < 1000 * share
  }

  pick<Thing>(things: readonly Thing[]): Thing {
    return things[this.below(things.length)] as Thing
  }

  /** From `fewest` to `most` of them, in their order. */
  some<Thing>(things: readonly Thing[], fewest: number, most: number): Thing[] {
    const kept = things.slice()
    for (const count = fewest + this.below(most - fewest + 1); kept.length > count; )
      kept.splice(this.below(kept.length), 1)
    return kept
  }
}
