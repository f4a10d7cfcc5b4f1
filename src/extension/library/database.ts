import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from 'idb'
import { domainOf } from '../../corrections/saved-site.ts'
import { LATEST_TIME, type SavedSite } from '../../schema/library.ts'
import { lookupKeys } from './identity.ts'

const NAME = 'formlens'
/** The store's format version. Raise it, and add a step to `upgrade`, whenever what is stored changes shape. */
const VERSION = 2

/** IndexedDB cannot index null. */
export const NO_DOMAIN = ''

export interface StoredSite {
  site: SavedSite
  /** The domain after correction. */
  domain: string
  keys: string[]
}

export const recordOf = (site: SavedSite): StoredSite => ({
  site,
  domain: domainOf(site) ?? NO_DOMAIN,
  keys: lookupKeys(site.reading),
})

export interface HowNetFiles {
  glossary: string
  sememes: string
}

export interface Stores extends DBSchema {
  sites: { key: string; value: StoredSite; indexes: { domain: string; keys: string } }
  settings: { key: 'hownet'; value: HowNetFiles }
}

let connection: Promise<IDBPDatabase<Stores>> | undefined

export function openLibrary(): Promise<IDBPDatabase<Stores>> {
  connection ??= openDB<Stores>(NAME, VERSION, {
    upgrade(database, from, _to, transaction) {
      if (from < 1) {
        database.createObjectStore('sites', { keyPath: 'site.id' }).createIndex('domain', 'domain')
        database.createObjectStore('settings')
      }
      // A step that fails must take the whole upgrade with it, which leaves the old version as it was.
      if (from < 2) indexByLookupKeys(transaction).catch(() => transaction.error ?? transaction.abort())
    },
    // A later release, in another window, is waiting to upgrade the store.
    blocking(_from, _to, event) {
      if (event.target instanceof IDBDatabase) event.target.close()
      forget()
    },
    terminated: forget,
  }).catch((error) => {
    forget()
    throw error
  })
  return connection
}

async function indexByLookupKeys(upgrade: IDBPTransaction<Stores, StoreNames<Stores>[], 'versionchange'>) {
  const sites = upgrade.objectStore('sites')
  for (const index of [...sites.indexNames]) if (index !== 'domain') sites.deleteIndex(index)
  sites.createIndex('keys', 'keys', { multiEntry: true })
  // Version 1 let in times that no date can show.
  const possible = (time: number) => (time > LATEST_TIME ? Date.now() : time)
  for await (const cursor of sites) {
    const { site } = cursor.value
    await cursor.update(recordOf({ ...site, savedAt: possible(site.savedAt), readAt: possible(site.readAt) }))
  }
}

function forget(): void {
  connection = undefined
}
