import { correctedOf } from '../corrections/apply.ts'
import { unfitWarning } from '../corrections/correct-page.ts'
import { domainOf, namedReading } from '../corrections/saved-site.ts'
import { InputError } from '../schema/input-error.ts'
import { LIBRARY_MARK, type SavedSite } from '../schema/library.ts'
import { parseLibraryFile } from '../schema/library-file.ts'
import { parseRecords } from '../schema/parse-records.ts'
import { printable } from './terminal.ts'

const NO_DOMAIN = 'none'

/** Reads a file as an exported library if it is one, and else by `parse`. */
export const orLibrary =
  <Parsed>(parse: (text: string) => Parsed[]) =>
  (text: string): (Parsed | SavedSite)[] => {
    const [first] = parseRecords(text)
    return Object(first?.value).format === LIBRARY_MARK ? parseLibraryFile(text).sites : parse(text)
  }

export const isSaved = (source: unknown): source is SavedSite =>
  typeof source === 'object' && 'reading' in Object(source)

function warnOfUnfit(site: SavedSite): void {
  const { length } = correctedOf(site).unfit
  const { title, url } = namedReading(site)
  if (length) process.stderr.write(`${printable(title || url)}: ${unfitWarning(length)}\n`)
}

/** A library holds sites of every kind, and one question is for one of them. Other sources stay. */
export function ofDomain<Source>(sources: Source[], domain?: string): Source[] {
  const nameOf = (site: SavedSite) => domainOf(site) ?? NO_DOMAIN
  const names = [...new Set(sources.flatMap((source) => (isSaved(source) ? nameOf(source) : [])))]
  if (domain !== undefined && !names.length)
    throw new InputError('--domain chooses among the sites of an exported library, and none was given.')
  if (domain === undefined ? names.length > 1 : !names.includes(domain))
    throw new InputError(`Choose among the library's sites with --domain. Its domains: ${names.join(', ')}.`)
  const chosen = sources.filter((source) => !domain || !isSaved(source) || nameOf(source) === domain)
  for (const source of chosen) if (isSaved(source)) warnOfUnfit(source)
  return chosen
}
