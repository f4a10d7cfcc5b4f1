/** A handle that more items share tells little, and following it would make matching quadratic. */
const MOST_PER_HANDLE = 12

/** Finds the items that share a handle with a query. */
export class Shortlist<Item> {
  private readonly items = new Map<string, Set<Item>>()

  add(item: Item, handles: readonly string[]): void {
    for (const handle of handles) {
      const items = this.items.get(handle) ?? new Set()
      if (items.size < MOST_PER_HANDLE) this.items.set(handle, items.add(item))
    }
  }

  find(handles: readonly string[]): Item[] {
    return [...new Set(handles.flatMap((handle) => [...(this.items.get(handle) ?? [])]))]
  }
}
