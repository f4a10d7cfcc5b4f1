import type { Kind } from '../../schema/vocabulary.ts'
import type { Snapshot, SnapshotControl } from '../snapshot.ts'

const MOST_REPEATS = 16

/** Keeps account of a page's controls across its forms. */
export class Ledger {
  /** The snapshot position behind each id that has been given out. */
  readonly positions = new Map<string, number>()
  private readonly owned: number[][]
  private readonly timesAsked = new Map<number, number>()

  constructor({ controls, owners }: Snapshot) {
    this.owned = owners.map(() => [])
    for (let position = 0; position < controls.length; position++) {
      const { owner } = controls[position] as SnapshotControl
      if (owner >= 0) this.owned[owner]?.push(position)
    }
  }

  /** What one <form> sends. Were it repeated for each of a thousand interfaces in it, the schema would grow as the square. */
  ownedBy(owner: number, kind: Kind): number[] {
    const asked = (this.timesAsked.get(owner) ?? 0) + 1
    this.timesAsked.set(owner, asked)
    return (owner >= 0 && (kind === 'search' || asked <= MOST_REPEATS) && this.owned[owner]) || []
  }

  /** A hidden field of a page-wide form gets an id in each interface that sends it. */
  newId(position: number): string {
    const id = `c${this.positions.size + 1}`
    this.positions.set(id, position)
    return id
  }
}
