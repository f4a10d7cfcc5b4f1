import type { IDBPObjectStore } from 'idb'
import type { SavedSite } from '../../schema/library.ts'
import type { Site } from '../../schema/unified-interface.ts'
import { announceChange } from './changes.ts'
import { openLibrary, recordOf, type Stores } from './database.ts'
import { lookupKeys } from './identity.ts'
import { sitesUnder } from './read.ts'

type Store = IDBPObjectStore<Stores, ['sites'], 'sites', 'readwrite'>

/** What a change did to one site. It lacks `before` if it was added, and `after` if it was deleted. */
export interface Edit {
  before?: SavedSite
  after?: SavedSite
}

/** The library within one transaction. It notes every edit, so that any change can be undone. */
export class LibraryWriter {
  readonly edits = new Map<string, Edit>()
  private readonly store: Store
  /** A batch from one host would else read that host's sites again for every page. */
  private readonly byKey = new Map<string, Map<string, SavedSite>>()

  constructor(store: Store) {
    this.store = store
  }

  ids(): Promise<string[]> {
    return this.store.getAllKeys()
  }

  async get(id: string): Promise<SavedSite | undefined> {
    return (await this.store.get(id))?.site
  }

  /** The sites that a reading could be of. */
  async candidatesFor(reading: Site): Promise<SavedSite[]> {
    const candidates: SavedSite[][] = []
    for (const key of lookupKeys(reading)) {
      const sites = this.byKey.get(key) ?? new Map((await sitesUnder(this.store, key)).map((site) => [site.id, site]))
      this.byKey.set(key, sites)
      candidates.push([...sites.values()])
    }
    return candidates.flat()
  }

  async put(site: SavedSite): Promise<void> {
    await this.note(site.id, site)
    await this.store.put(recordOf(site))
  }

  async remove(id: string): Promise<void> {
    await this.note(id, undefined)
    await this.store.delete(id)
  }

  private async note(id: string, after: SavedSite | undefined): Promise<void> {
    const edit = this.edits.get(id)
    const current = edit ? edit.after : await this.get(id)
    for (const key of current ? lookupKeys(current.reading) : []) this.byKey.get(key)?.delete(id)
    if (after) for (const key of lookupKeys(after.reading)) this.byKey.get(key)?.set(id, after)
    this.edits.set(id, { before: edit ? edit.before : current, after })
  }
}

/**
 * Runs a change wholly or not at all. It reads and writes in one transaction, which the browser runs after those of
 * other windows, so no window overwrites what another has just written.
 */
export async function write<Result>(change: (writer: LibraryWriter) => Promise<Result>): Promise<Result> {
  const transaction = (await openLibrary()).transaction('sites', 'readwrite', { durability: 'strict' })
  const writer = new LibraryWriter(transaction.store)
  const changing = change(writer).catch((error) => {
    // A failed request has aborted it already, and holds the better reason.
    if (transaction.error) throw transaction.error
    transaction.abort()
    throw error
  })
  const [result] = await Promise.all([changing, transaction.done])
  if (writer.edits.size) announceChange([...writer.edits.keys()])
  return result
}
