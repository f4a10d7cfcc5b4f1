import type { Corrections, SavedSite } from '../../schema/library.ts'
import { undoably } from './undo.ts'

/** Works on the sites as they are stored now, not as this window last saw them. */
export const correct = (ids: string[], corrected: (site: SavedSite) => Corrections) =>
  undoably(async (writer) => {
    for (const id of ids) {
      const site = await writer.get(id)
      if (!site) throw new DOMException('The site is no longer in the library', 'NotFoundError')
      await writer.put({ ...site, corrections: corrected(site) })
    }
  })

/** `undefined` goes back to the extracted domain. */
export const correctDomain = (ids: string[], domain: string | null | undefined) =>
  correct(ids, ({ corrections }) => ({ ...corrections, domain }))

/** An empty name goes back to the extracted one. */
export const renameSite = (id: string, name: string) =>
  correct([id], ({ corrections }) => ({ ...corrections, name: name || undefined }))

export const deleteSites = (ids: string[]) =>
  undoably(async (writer) => {
    for (const id of ids) await writer.remove(id)
  })
