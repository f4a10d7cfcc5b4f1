import { applyCorrections } from '../../corrections/apply.ts'
import { type Change, withChange } from '../../corrections/change.ts'
import { domainOf } from '../../corrections/saved-site.ts'
import { siteOf } from '../../query/site-of.ts'
import type { SavedSite } from '../../schema/library.ts'
import type { Site } from '../../schema/unified-interface.ts'
import { type FormToSave, savedAs, withReading } from './save.ts'
import { type Undo, undoably } from './undo.ts'

export interface Stored {
  undo: Undo
  /** The site was not in the library, and now is in this domain. */
  addedTo?: string | null
}

/** Corrects a form that is open in a tab. A correction is kept with its site, so a new site is saved with it. */
export async function correctForm(toSave: FormToSave, change: Change): Promise<Stored> {
  const seen = siteOf(toSave.page, toSave.form)
  let addedTo: Stored['addedTo']
  const undo = await undoably(async (writer) => {
    const saved = await savedAs(writer, toSave)
    const fresh = withReading(saved, toSave, Date.now())
    const corrections = withChange(fresh.corrections, seen, change)
    const unfitIn = (reading: Site) => applyCorrections(reading, corrections).unfit.length
    // The saved reading may hold more, as from a look inside. It gives way only if the corrections do not fit it.
    const site: SavedSite = saved && unfitIn(saved.reading) <= unfitIn(fresh.reading) ? saved : fresh
    await writer.put({ ...site, corrections })
    if (!saved) addedTo = domainOf(site)
  })
  return { undo, addedTo }
}
