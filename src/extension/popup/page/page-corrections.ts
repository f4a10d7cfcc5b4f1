import type { Corrected } from '../../../corrections/apply.ts'
import { correctsAttributes } from '../../../corrections/saved-site.ts'
import type { Corrections } from '../../../schema/library.ts'
import type { PageSchema } from '../../../schema/page-schema.ts'
import { addressOf } from '../../library/address.ts'
import { openLibrary } from '../../library/database.ts'
import { findSaved } from '../../library/read.ts'

export interface PageCorrections {
  /** As corrected. */
  schema: PageSchema
  /** Of the searches that have any, by the positions of their leading forms. */
  corrections: Map<number, Corrections>
  corrected: Map<number, Corrected>
}

const loadCorrecting = () => import('../../../corrections/correct-page.ts')

/** Gets ready while a page is being read: opens the library, and loads the code that a saved host is likely to need. */
export async function prepareFor(url = ''): Promise<void> {
  if (await (await openLibrary()).getKeyFromIndex('sites', 'keys', addressOf(url).host)) await loadCorrecting()
}

/** A page as the user has corrected its sites. The code that applies corrections loads only if there are some. */
export async function correctionsOf(extracted: PageSchema): Promise<PageCorrections> {
  const saved = [...(await findSaved(extracted))].map(([position, site]) => [position, site.corrections] as const)
  const corrections = new Map(saved.filter(([, own]) => correctsAttributes(own) || own.domain !== undefined))
  if (corrections.size === 0) return { schema: extracted, corrections, corrected: new Map() }
  const { correctPage } = await loadCorrecting()
  return { ...correctPage(extracted, corrections), corrections }
}
