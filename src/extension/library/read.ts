import type { IDBPObjectStore } from 'idb'
import { siteOf } from '../../query/site-of.ts'
import type { SavedSite } from '../../schema/library.ts'
import type { PageSchema } from '../../schema/page-schema.ts'
import type { Site } from '../../schema/unified-interface.ts'
import { NO_DOMAIN, openLibrary, type StoredSite, type Stores } from './database.ts'
import { lookupKeys, sameness } from './identity.ts'

type SiteStore = IDBPObjectStore<Stores, ['sites'], 'sites', 'readonly' | 'readwrite'>

export const oldestFirst = (a: SavedSite, b: SavedSite): number => a.savedAt - b.savedAt || (a.id < b.id ? -1 : 1)

const sitesIn = (records: StoredSite[]) => records.map(({ site }) => site).sort(oldestFirst)

export const allSites = async () => sitesIn(await (await openLibrary()).getAll('sites'))

export const sitesOfDomain = async (domain: string | null) =>
  sitesIn(await (await openLibrary()).getAllFromIndex('sites', 'domain', domain ?? NO_DOMAIN))

/** The domains that have a saved site. */
export async function savedDomains(): Promise<string[]> {
  const index = (await openLibrary()).transaction('sites').store.index('domain')
  const domains: string[] = []
  for (let at = await index.openKeyCursor(null, 'nextunique'); at; at = await at.continue()) domains.push(at.key)
  return domains.filter((domain) => domain !== NO_DOMAIN)
}

export const sitesUnder = async (store: SiteStore, key: string) => sitesIn(await store.index('keys').getAll(key))

/** The saved site that is surest to be the one in `reading`, and not surer to be one of the `rivals` read with it. */
export function siteAmong(candidates: SavedSite[], reading: Site, rivals: Site[] = []): SavedSite | undefined {
  return candidates
    .map((site) => ({ site, score: sameness(site.reading, reading) }))
    .filter(({ site, score }) => score > 0 && rivals.every((rival) => sameness(site.reading, rival) <= score))
    .sort((a, b) => b.score - a.score || oldestFirst(a.site, b.site))[0]?.site
}

export const readingsOf = (page: PageSchema): Site[] =>
  page.forms.flatMap(({ joins }, position) => (joins ? [] : siteOf(page, position)))

/** The saved sites that a page's searches are readings of, by the positions of their leading forms. */
export async function findSaved(page: PageSchema): Promise<Map<number, SavedSite>> {
  const { store } = (await openLibrary()).transaction('sites')
  const readings = readingsOf(page)
  const keys = [...new Set(readings.flatMap(lookupKeys))]
  const candidates = (await Promise.all(keys.map((key) => sitesUnder(store, key)))).flat()
  return new Map(
    readings.flatMap((reading) => {
      const site = siteAmong(candidates, reading, readings)
      return site ? [[reading.form, site]] : []
    }),
  )
}
