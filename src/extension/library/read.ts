import type { IDBPObjectStore } from 'idb'
import type { SavedSite } from '../../schema/library.ts'
import type { PageSchema } from '../../schema/page-schema.ts'
import { NO_DOMAIN, openLibrary, type SiteRecord, type Stores } from './database.ts'
import { fingerprintOf, likenessInPage } from './same-form.ts'

type SiteStore = IDBPObjectStore<Stores, ['sites'], 'sites', 'readonly' | 'readwrite'>

export const oldestFirst = (a: SavedSite, b: SavedSite): number => a.savedAt - b.savedAt || (a.id < b.id ? -1 : 1)

const sitesIn = (records: SiteRecord[]) => records.map(({ site }) => site).sort(oldestFirst)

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

/** The saved site that a form is a reading of: the most like it at its address, else the very same form at another. */
export async function findSaved(
  page: PageSchema,
  position: number,
  within?: SiteStore,
): Promise<SavedSite | undefined> {
  const store = within ?? (await openLibrary()).transaction('sites').store
  const [best] = sitesIn(await store.index('url').getAll(page.url))
    .map((site) => ({ site, score: likenessInPage(site.reading, page, position) }))
    .sort((a, b) => b.score - a.score)
  if (best?.score) return best.site

  const form = page.forms[position]
  if (!form?.action?.startsWith('http')) return undefined
  const fingerprint = fingerprintOf(form)
  const withSameAction = sitesIn(await store.index('action').getAll(form.action))
  return withSameAction.find(({ reading }) => fingerprintOf(reading.schema) === fingerprint)
}
