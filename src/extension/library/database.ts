import { type DBSchema, type IDBPDatabase, openDB } from 'idb'
import type { SavedSite } from '../../schema/library.ts'

const NAME = 'formlens'
/** The store's format version. Raise it, and add a step to `upgrade`, whenever what is stored changes shape. */
const VERSION = 1

/** IndexedDB cannot index null. */
export const NO_DOMAIN = ''

export interface SiteRecord {
  site: SavedSite
  /** The domain after correction. */
  domain: string
}

export interface HowNetFiles {
  glossary: string
  sememes: string
}

export interface Stores extends DBSchema {
  sites: { key: string; value: SiteRecord; indexes: { domain: string; url: string; action: string } }
  settings: { key: 'hownet'; value: HowNetFiles }
}

let connection: Promise<IDBPDatabase<Stores>> | undefined

export function openLibrary(): Promise<IDBPDatabase<Stores>> {
  // Asks the browser not to clear the store when the disk runs low. Only a window can ask.
  if (!connection && typeof window !== 'undefined') void navigator.storage.persist()
  connection ??= openDB<Stores>(NAME, VERSION, {
    upgrade(database) {
      const sites = database.createObjectStore('sites', { keyPath: 'site.id' })
      sites.createIndex('domain', 'domain')
      sites.createIndex('url', 'site.reading.url')
      sites.createIndex('action', 'site.reading.schema.action')
      database.createObjectStore('settings')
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

function forget(): void {
  connection = undefined
}
