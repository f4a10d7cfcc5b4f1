import { existsSync } from 'node:fs'
import { InputError } from '../../schema/input-error.ts'
import { LIBRARY_MARK, type SavedSite } from '../../schema/library.ts'
import { parseLibraryFile } from '../../schema/library-file.ts'
import { parseDocuments } from '../../schema/parse.ts'
import { parseRecords } from '../../schema/parse-records.ts'
import { domainOf } from '../../unify/saved-corrections.ts'
import { lacksScheme } from '../batch/inputs.ts'
import { readAll } from '../read-schemas.ts'
import type { SearchSource } from './sources.ts'

const isAddress = (word: string): boolean => /^https?:\/\//i.test(word)

/** An address may hold an equals sign, and so may the name of a file. Any other word with one is a value. */
export function partWords(words: string[]): { sources: string[]; values: string[] } {
  const isSource = (word: string) => isAddress(word) || !word.includes('=') || existsSync(word)
  return { sources: words.filter(isSource), values: words.filter((word) => !isSource(word)) }
}

function parseSources(text: string): SearchSource[] {
  const [first] = parseRecords(text)
  return Object(first?.value).format === LIBRARY_MARK ? parseLibraryFile(text).sites : parseDocuments(text)
}

const isSaved = (source: SearchSource): source is SavedSite => typeof source === 'object' && 'reading' in source

/** A library holds sites of every kind, and one question is for one of them. */
function ofDomain(sources: SearchSource[], domain?: string): SearchSource[] {
  const nameOf = (site: SavedSite) => domainOf(site) ?? 'none'
  const names = [...new Set(sources.filter(isSaved).map(nameOf))]
  if (domain === undefined ? names.length < 2 : names.includes(domain))
    return sources.filter((source) => !domain || !isSaved(source) || nameOf(source) === domain)
  if (!names.length)
    throw new InputError('--domain chooses among the sites of an exported library, and none was given.')
  throw new InputError(`Choose among the library's sites with --domain. Its domains: ${names.join(', ')}.`)
}

/** Addresses as they are, and what files and folders hold, in the order given. */
export async function readSources(words: string[], domain?: string): Promise<SearchSource[]> {
  if (!words.length) throw new InputError('Nothing to search. Give the address of a search page, or a file of schemas.')
  const sources: SearchSource[][] = []
  for (const word of words) {
    if (!existsSync(word) && lacksScheme(word))
      throw new InputError(`${word}: a web address must be given with its http:// or https://.`)
    sources.push(isAddress(word) ? [word] : await readAll([word], parseSources))
  }
  return ofDomain(sources.flat(), domain)
}
