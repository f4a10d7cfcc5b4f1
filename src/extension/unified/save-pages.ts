import type { SavedSite } from '../../schema/library.ts'
import type { PageSchema } from '../../schema/page-schema.ts'
import { sitesAmong } from '../../schema/searches.ts'
import { type FormToSave, type Saved, saveForms } from '../library/save.ts'
import { ownDomainRecogniser } from './own-domains.ts'

/** Saves the searches of the pages, each new one in the user's own domain where it fits one. */
export async function savePages(pages: PageSchema[], sites: SavedSite[] = []): Promise<Saved> {
  const recognise = pages.length ? await ownDomainRecogniser() : undefined
  const forms = pages.flatMap((page) =>
    sitesAmong(page.forms).map(
      ({ position, search }): FormToSave => ({ page, form: position, domainIfNew: recognise?.(search, page.title) }),
    ),
  )
  return saveForms(forms, sites)
}
