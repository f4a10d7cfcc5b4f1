import { chooseForms } from '../../domains/choose-forms.ts'
import { InputError } from '../../schema/input-error.ts'
import type { PageSchema } from '../../schema/page-schema.ts'
import { counted } from '../output/wording.ts'
import { readPageSchemas } from '../read-schemas.ts'
import { printable } from '../terminal.ts'

/** Reads the pages, and says on standard error what the choice of a domain leaves out. */
export async function readChosenPages(inputs: string[], domain: string | undefined): Promise<PageSchema[]> {
  const pages = await readPageSchemas(inputs)
  const chosen = chooseForms(pages, { domain })
  if (!chosen.sites.length) throw new InputError(`Found no search form in ${counted(pages.length, 'page schema')}.`)

  const leftOut = chooseForms(pages, { domain: 'any' }).sites.length - chosen.sites.length
  if (leftOut) {
    const taken = `${counted(chosen.sites.length, 'form')} of ${printable(chosen.domain ?? 'no known domain')}`
    process.stderr.write(`Took the ${taken} and left out ${counted(leftOut, 'other')}. --domain NAME takes them all.\n`)
  }
  return pages
}
