import { mergeCorrections, withPeersAt } from '../../corrections/saved-site.ts'
import type { SavedSite } from '../../schema/library.ts'
import { isResultPageOf, readingToKeep, sendToDifferentHosts } from './identity.ts'
import { siteAmong } from './read.ts'
import type { LibraryWriter } from './write.ts'

/** The id that each site has, or is to have, in the library. Sites that come together are known to be different ones. */
async function idsInLibrary(writer: LibraryWriter, sites: SavedSite[], others: ReadonlySet<string>) {
  const ids = new Map<string, string>()
  const clashing = new Set<string>()
  for (const { id, reading } of sites) {
    const ours = await writer.get(id)
    if (ours && sendToDifferentHosts(ours.reading, reading)) clashing.add(id)
    else if (ours) ids.set(id, id)
  }
  const taken = new Set([...others, ...ids.values()])
  const strangers = sites.filter(({ id }) => !ids.has(id))
  const rivals = strangers.map(({ reading }) => reading)
  for (const { id, reading } of strangers) {
    const free = (await writer.candidatesFor(reading)).filter((site) => !taken.has(site.id))
    const ours = siteAmong(free, reading, rivals)?.id ?? (clashing.has(id) ? crypto.randomUUID() : id)
    ids.set(id, ours)
    taken.add(ours)
  }
  return ids
}

/**
 * Brings in whole sites, from a file or an undone delete, and returns them under the library's ids. Where the library has
 * one already, the later reading and the corrections of both are kept. `others` are known to be none of them.
 */
export async function mergeSites(
  writer: LibraryWriter,
  sites: SavedSite[],
  others: ReadonlySet<string> = new Set(),
): Promise<SavedSite[]> {
  const ids = await idsInLibrary(writer, sites, others)
  const renamed = sites.map((site) => ({ ...withPeersAt(site, ids), id: ids.get(site.id) ?? site.id }))
  for (const site of renamed) {
    const ours = await writer.get(site.id)
    await writer.put(ours ? merged(ours, site) : site)
  }
  return renamed
}

function merged(ours: SavedSite, theirs: SavedSite): SavedSite {
  const later = theirs.readAt > ours.readAt ? readingToKeep(ours.reading, theirs.reading) : ours.reading
  const reading = isResultPageOf(theirs.reading, later) ? readingToKeep(theirs.reading, later) : later
  const { readAt } = reading === ours.reading ? ours : theirs
  return { ...ours, reading, readAt, corrections: mergeCorrections(ours.corrections, theirs.corrections) }
}
