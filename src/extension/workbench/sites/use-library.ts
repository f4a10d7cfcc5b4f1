import { useEffect, useMemo, useState } from 'preact/hooks'
import { domainOf } from '../../../corrections/saved-site.ts'
import type { SavedSite } from '../../../schema/library.ts'
import { watchSites } from '../../library/watch-sites.ts'
import { locale } from '../../shared/i18n.ts'
import { domainName } from '../../shared/terms.ts'

export interface LibraryState {
  /** Newest first. */
  sites: SavedSite[]
  byDomain: Map<string | null, SavedSite[]>
  /** In the order of their names. */
  domains: string[]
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
