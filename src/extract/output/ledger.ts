import type { Snapshot } from '../snapshot.ts'

/** Keeps account of a page's controls across its forms. */
export class Ledger {
  /** The snapshot position behind each id that has been given out. */
  readonly positions = new Map<string, number>()
  private readonly owned: number[][]

  constructor({ controls, owners }: Snapshot) {
    this.owned = owners.map(() => [])
    for (let position = 0; position < controls.length; position++)
      this.owned[controls[position]?.owner ?? -1]?.push(position)
  }

  ownedBy(owner: number): number[] {
    return this.owned[owner] ?? []
  }

  /** A hidden field of a page-wide form gets an id in each interface that sends it. */
  newId(position: number): string {
    const id = `c${this.positions.size + 1}`
    this.positions.set(id, position)
    return id
  }
}
