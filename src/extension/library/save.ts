import { siteOf } from '../../query/site-of.ts'
import type { SavedSite } from '../../schema/library.ts'
import type { PageSchema } from '../../schema/page-schema.ts'
import { domainOf, mergeCorrections } from './corrections.ts'
import { findSaved } from './read.ts'
import { fingerprintOf } from './same-form.ts'
import { type Writer, write } from './write.ts'

export interface FormToSave {
  page: PageSchema
  /** Its position in the page's forms. */
  form: number
  /** Where the user wants it. Left out, a saved site stays in its domain and a new one goes by what was extracted. */
  domain?: string | null
  /** The same, but it never moves a site that is saved already. */
  domainIfNew?: string
}

export interface Tally {
  added: number
  updated: number
}

/** A site with this reading in it: the one that was `saved`, with its corrections, or a new one. */
export function withReading(saved: SavedSite | undefined, toSave: FormToSave, now: number): SavedSite {
  const { page, form, domain = saved ? undefined : toSave.domainIfNew } = toSave
  const reading = siteOf(page, form)
  const site = saved ?? { id: crypto.randomUUID(), savedAt: now, readAt: now, reading, corrections: { attributes: [] } }
  // The same form on a result page is no reason to give up the address that opens the search page.
  const read = site.reading.url === page.url ? { ...site, reading, readAt: now } : site
  if (domain === undefined || domain === domainOf(read)) return read
  return { ...read, corrections: { ...read.corrections, domain } }
}

async function putForm({ store, put }: Writer, form: FormToSave, now: number): Promise<keyof Tally> {
  const saved = await findSaved(form.page, form.form, store)
  await put(withReading(saved, form, now))
  return saved ? 'updated' : 'added'
}

/** Where the library has the site already, the later reading and the corrections of both are kept. */
async function mergeSite({ store, put }: Writer, site: SavedSite): Promise<keyof Tally> {
  const isTwin = ({ reading }: SavedSite) => fingerprintOf(reading.schema) === fingerprintOf(site.reading.schema)
  const twin = async () => (await store.index('url').getAll(site.reading.url)).find((record) => isTwin(record.site))
  const ours = ((await store.get(site.id)) ?? (await twin()))?.site
  if (!ours) return put(site).then(() => 'added')
  const { reading, readAt } = site.readAt > ours.readAt ? site : ours
  await put({ ...ours, reading, readAt, corrections: mergeCorrections(ours.corrections, site.corrections) })
  return 'updated'
}

/** Saves new readings, and sites from an exported library or an undone delete: all of them or none. */
export function saveForms(forms: FormToSave[], sites: SavedSite[] = []): Promise<Tally> {
  return write(async (writer) => {
    const tally = { added: 0, updated: 0 }
    for (const site of sites) tally[await mergeSite(writer, site)]++
    // A millisecond apart, so that they keep their order.
    const start = Date.now() - forms.length
    for (const [index, form] of forms.entries()) tally[await putForm(writer, form, start + index + 1)]++
    return tally
  })
}
