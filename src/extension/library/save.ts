import { domainOf } from '../../corrections/saved-site.ts'
import { siteOf } from '../../query/site-of.ts'
import type { SavedSite } from '../../schema/library.ts'
import type { PageSchema } from '../../schema/page-schema.ts'
import { readingToKeep } from './identity.ts'
import { mergeSites } from './merge.ts'
import { readingsOf, siteAmong } from './read.ts'
import { isSame, type Undo, undoably } from './undo.ts'
import type { LibraryWriter } from './write.ts'

export interface FormToSave {
  page: PageSchema
  /** Its position in the page's forms. */
  form: number
  /** What the user calls it. Left out, a saved site keeps its name; empty, it goes back to the extracted one. */
  name?: string
  /** Where the user wants it. Left out, a saved site stays in its domain and a new one goes by what was extracted. */
  domain?: string | null
  /** The same, but it never moves a site that is saved already. */
  domainIfNew?: string
}

interface SaveCounts {
  added: number
  updated: number
  /** Imported sites that the library still has otherwise than their file. */
  differing: number
}

export interface Saved {
  counts: SaveCounts
  undo: Undo
  /** Makes the differing sites as their file has them. */
  restore(): Promise<Undo>
}

/** A site with this reading in it: the one that was `saved`, with its corrections, or a new one. */
export function withReading(saved: SavedSite | undefined, toSave: FormToSave, now: number): SavedSite {
  const { page, form, name, domain = saved ? undefined : toSave.domainIfNew } = toSave
  const fresh = siteOf(page, form)
  const reading = saved ? readingToKeep(saved.reading, fresh) : fresh
  const site: SavedSite = {
    id: saved?.id ?? crypto.randomUUID(),
    savedAt: saved?.savedAt ?? now,
    readAt: reading === saved?.reading ? saved.readAt : now,
    reading,
    corrections: { attributes: [], ...saved?.corrections },
  }
  if (name !== undefined) site.corrections.name = name || undefined
  if (domain !== undefined && domain !== domainOf(site)) site.corrections.domain = domain
  return site
}

/** The saved site that a form is a reading of, as it is in this transaction. */
export async function savedAs(writer: LibraryWriter, { page, form }: FormToSave): Promise<SavedSite | undefined> {
  const reading = siteOf(page, form)
  return siteAmong(await writer.candidatesFor(reading), reading, readingsOf(page))
}

/** Saves new readings, and the sites of an exported library: all of them or none. */
export async function saveForms(forms: FormToSave[], sites: SavedSite[] = []): Promise<Saved> {
  const counts = { added: 0, updated: 0, differing: 0 }
  let differing: SavedSite[] = []
  const undo = await undoably(async (writer) => {
    differing = (await mergeSites(writer, sites)).filter((site) => {
      const { before, after } = writer.edits.get(site.id) ?? {}
      return before && !isSame([site.reading, site.corrections], [after?.reading, after?.corrections])
    })
    // A millisecond apart, so that they keep their order.
    const start = Date.now() - forms.length
    for (const [index, form] of forms.entries())
      await writer.put(withReading(await savedAs(writer, form), form, start + index + 1))
    for (const { before } of writer.edits.values()) counts[before ? 'updated' : 'added']++
  })
  const restore = () =>
    undoably(async (writer) => {
      for (const site of differing)
        await writer.put({ ...site, savedAt: (await writer.get(site.id))?.savedAt ?? site.savedAt })
    })
  return { counts: { ...counts, differing: differing.length }, undo, restore }
}
