import { useEffect, useMemo, useState } from 'preact/hooks'
import { domainOf } from '../../../corrections/saved-site.ts'
import type { SavedSite } from '../../../schema/library.ts'
import { onChange } from '../../library/changes.ts'
import { openLibrary } from '../../library/database.ts'
import { oldestFirst } from '../../library/read.ts'
import { locale } from '../../shared/i18n.ts'
import { domainName } from '../../shared/terms.ts'

export interface LibraryState {
  /** Newest first. */
  sites: SavedSite[]
  byDomain: Map<string | null, SavedSite[]>
  /** In the order of their names. */
  domains: string[]
}

/** Read in one go, a thousand sites would hold up the page. */
const SITES_PER_READ = 100

/** Reports all the sites now and after every change, reading again only those that changed. Returns the function that stops it. */
function watchSites(onSites: (sites: SavedSite[]) => void, onError: (error: unknown) => void): () => void {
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

function libraryOf(sites: SavedSite[]): LibraryState {
  const byDomain = Map.groupBy(sites, domainOf)
  const domains = [...byDomain.keys()].filter((domain) => domain !== null)
  return { sites, byDomain, domains: domains.sort((a, b) => domainName(a).localeCompare(domainName(b), locale)) }
}

/** All the saved sites, kept current with every window's changes. */
export function useLibrary(): { library?: LibraryState; error?: unknown } {
  const [sites, setSites] = useState<SavedSite[]>()
  const [error, setError] = useState<unknown>()
  useEffect(() => watchSites((oldestFirst) => setSites(oldestFirst.toReversed()), setError), [])
  return { library: useMemo(() => sites && libraryOf(sites), [sites]), error }
}
