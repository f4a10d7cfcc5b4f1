import type { SavedSite } from '../../schema/library.ts'
import { onChange } from './changes.ts'
import { openLibrary } from './database.ts'
import { oldestFirst } from './read.ts'

/** Read in one go, a thousand sites would hold up the page. */
const SITES_PER_READ = 100

/** Reports all the sites now and after every change, reading again only those that changed. Returns the function that stops it. */
export function watchSites(onSites: (sites: SavedSite[]) => void, onError: (error: unknown) => void): () => void {
  const sites = new Map<string, SavedSite>()

  async function read(changed?: string[]) {
    const library = await openLibrary()
    const ids = changed ?? (await library.getAllKeys('sites'))
    for (let start = 0; start < ids.length; start += SITES_PER_READ) {
      const { store } = library.transaction('sites')
      const refresh = async (id: string) => {
        const record = await store.get(id)
        if (record) sites.set(id, record.site)
        else sites.delete(id)
      }
      await Promise.all(ids.slice(start, start + SITES_PER_READ).map(refresh))
    }
    onSites([...sites.values()].sort(oldestFirst))
  }

  let reading = read().catch(onError)
  return onChange((ids) => {
    reading = reading.then(() => read(ids)).catch(onError)
  })
}
