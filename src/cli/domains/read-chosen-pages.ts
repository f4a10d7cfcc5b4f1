import { domainOf } from '../../corrections/saved-site.ts'
import { chooseForms } from '../../domains/choose-forms.ts'
import { InputError } from '../../schema/input-error.ts'
import type { SavedSite } from '../../schema/library.ts'
import type { PageSchema } from '../../schema/page-schema.ts'
import { parsePageSchemas } from '../../schema/parse.ts'
import { counted } from '../output/wording.ts'
import { isSaved, ofDomain, orLibrary } from '../read-library.ts'
import { readAll } from '../read-schemas.ts'
import { printable } from '../terminal.ts'

type Chosen = { pages: PageSchema[] } | { sites: SavedSite[]; domain: string | null }

/** Reads page schemas, or the sites of one domain from an exported library. */
export async function readChosen(inputs: string[], domain: string | undefined): Promise<Chosen> {
  const all = await readAll(inputs, orLibrary(parsePageSchemas))
  if (!all.some(isSaved)) return { pages: announced(all as PageSchema[], domain) }
  if (!all.every(isSaved))
    throw new InputError('Give a library or page schemas, not both. The workbench imports schemas.')
  const sites = ofDomain(all, domain)
  return { sites, domain: domainOf(sites[0] as SavedSite) }
}

/** Says on standard error what the choice of a domain leaves out. */
function announced(pages: PageSchema[], domain: string | undefined): PageSchema[] {
  const chosen = chooseForms(pages, { domain })
  if (!chosen.sites.length) throw new InputError(`Found no search form in ${counted(pages.length, 'page schema')}.`)

  const leftOut = chooseForms(pages, { domain: 'any' }).sites.length - chosen.sites.length
  if (leftOut) {
    const taken = `${counted(chosen.sites.length, 'form')} of ${printable(chosen.domain ?? 'no known domain')}`
    process.stderr.write(`Took the ${taken} and left out ${counted(leftOut, 'other')}. --domain NAME takes them all.\n`)
  }
  return pages
}
