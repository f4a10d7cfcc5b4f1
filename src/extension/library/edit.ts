import type { Corrections, SavedSite } from '../../schema/library.ts'
import { type Amendment, withAmendment } from './corrections.ts'
import { saveForms } from './save.ts'
import { write } from './write.ts'

/** Works on the sites as they are stored now, not as this window last saw them. */
function correct(ids: string[], corrected: (site: SavedSite) => Corrections): Promise<void> {
  return write(async ({ store, put }) => {
    for (const id of ids) {
      const site = (await store.get(id))?.site
      if (!site) throw new DOMException('The site is no longer in the library', 'NotFoundError')
      await put({ ...site, corrections: corrected(site) })
    }
  })
}

/** `undefined` goes back to the extracted domain. */
export const correctDomain = (ids: string[], domain: string | null | undefined) =>
  correct(ids, ({ corrections }) => ({ ...corrections, domain }))

export const correctAttribute = (seen: SavedSite, position: number, amendment: Amendment) =>
  correct([seen.id], (site) => withAmendment(site, seen.reading.schema, position, amendment))

/** Returns the function that undoes it. */
export async function deleteSites(ids: string[]): Promise<() => Promise<unknown>> {
  const deleted = await write(async ({ store, remove }) => {
    const records = await Promise.all(ids.map((id) => store.get(id)))
    await Promise.all(ids.map(remove))
    return records.flatMap((record) => record?.site ?? [])
  })
  return () => saveForms([], deleted)
}
