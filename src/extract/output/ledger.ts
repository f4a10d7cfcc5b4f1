import type { Snapshot } from '../snapshot.ts'

function add<Key>(lists: Map<Key, number[]>, key: Key, position: number): void {
  const list = lists.get(key)
  if (list) list.push(position)
  else lists.set(key, [position])
}

/** Keeps account of a page's controls across its forms. */
export class Ledger {
  /** The snapshot position behind each id that has been given out. */
  readonly positions = new Map<string, number>()
  /** The undrawn inputs that stand directly in each node. */
  readonly undrawnIn = new Map<number, number[]>()
  private readonly owned = new Map<number, number[]>()

  constructor({ controls }: Snapshot) {
    controls.forEach(({ owner, within }, position) => {
      if (owner >= 0) add(this.owned, owner, position)
      if (within !== undefined) add(this.undrawnIn, within, position)
    })
  }

  ownedBy(owner: number): number[] {
    return this.owned.get(owner) ?? []
  }

  /** A hidden field of a page-wide form gets an id in each interface that sends it. */
  newId(position: number): string {
    const id = `c${this.positions.size + 1}`
    this.positions.set(id, position)
    return id
  }
}
