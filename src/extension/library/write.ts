import type { IDBPObjectStore } from 'idb'
import type { SavedSite } from '../../schema/library.ts'
import { announceChange } from './changes.ts'
import { domainOf } from './corrections.ts'
import { NO_DOMAIN, openLibrary, type Stores } from './database.ts'

export interface Writer {
  store: IDBPObjectStore<Stores, ['sites'], 'sites', 'readwrite'>
  put(site: SavedSite): Promise<unknown>
  remove(id: string): Promise<unknown>
}

/**
 * Runs a change wholly or not at all. It reads and writes in one transaction, which the browser runs after those of
 * other windows, so no window overwrites what another has just written.
 */
export async function write<Result>(change: (writer: Writer) => Promise<Result>): Promise<Result> {
  const transaction = (await openLibrary()).transaction('sites', 'readwrite', { durability: 'strict' })
  const { store } = transaction
  const ids = new Set<string>()
  const changing = change({
    store,
    put(site) {
      ids.add(site.id)
      return store.put({ site, domain: domainOf(site) ?? NO_DOMAIN })
    },
    remove(id) {
      ids.add(id)
      return store.delete(id)
    },
  }).catch((error) => {
    // A failed request has aborted it already, and holds the better reason.
    if (transaction.error) throw transaction.error
    transaction.abort()
    throw error
  })
  const [result] = await Promise.all([changing, transaction.done])
  if (ids.size) announceChange([...ids])
  return result
}
