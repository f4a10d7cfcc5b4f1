import type { SavedSite } from '../../schema/library.ts'
import type { PageSchema } from '../../schema/page-schema.ts'
import { type FormToSave, type Saved, saveForms } from '../library/save.ts'
import { ownDomainRecogniser } from './own-domains.ts'

/** Saves every search form of the pages, each new one in the user's own domain where it fits one. */
export async function savePages(pages: PageSchema[], sites: SavedSite[] = []): Promise<Saved> {
  const recognise = pages.length ? await ownDomainRecogniser() : undefined
  const forms = pages.flatMap((page) =>
    page.forms.flatMap((form, position): FormToSave[] =>
      form.kind === 'search' ? [{ page, form: position, domainIfNew: recognise?.(form, page.title) }] : [],
    ),
  )
  return saveForms(forms, sites)
}
