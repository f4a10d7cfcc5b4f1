import type { Kind } from '../../schema/vocabulary.ts'
import type { Region } from '../regions/find-regions.ts'
import type { Snapshot, SnapshotControl } from '../snapshot.ts'

const MOST_REPEATS = 16

/** Gives out the ids of a page’s controls across its forms. */
export class ControlIds {
  /** The snapshot position behind each id that has been given out. */
  private readonly positions: number[] = []
  private readonly owned: number[][]
  private readonly timesAsked: number[]
  /** The positions of the bulk menus and their buttons. */
  readonly bulk: ReadonlySet<number>

  constructor({ controls, owners }: Snapshot, regions: Region[]) {
    this.bulk = new Set(regions.flatMap((region) => (region.bulk ? region.controls : [])))
    this.owned = owners.map(() => [])
    this.timesAsked = owners.map(() => 0)
    for (let position = 0; position < controls.length; position++) {
      const { owner } = controls[position] as SnapshotControl
      if (owner >= 0) this.owned[owner]?.push(position)
    }
  }

  /** What one <form> sends. Were it repeated for each of a thousand interfaces in it, the schema would grow as the square. */
  ownedBy(owner: number, kind: Kind): number[] {
    if (owner < 0) return []
    const asked = ++(this.timesAsked[owner] as number)
    return kind === 'search' || asked <= MOST_REPEATS ? (this.owned[owner] as number[]) : []
  }

  /** A hidden field of a page-wide form gets an id in each interface that sends it. */
  newId(position: number): string {
    return `c${this.positions.push(position)}`
  }

  positionOf(id: string): number | undefined {
    return this.positions[Number(id.slice(1)) - 1]
  }
}
