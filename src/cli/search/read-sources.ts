import { existsSync } from 'node:fs'
import { InputError } from '../../schema/input-error.ts'
import { parseDocuments } from '../../schema/parse.ts'
import { lacksScheme } from '../batch/inputs.ts'
import { ofDomain, orLibrary } from '../read-library.ts'
import { readAll } from '../read-schemas.ts'
import type { SearchSource } from './sources.ts'

const isAddress = (word: string): boolean => /^https?:\/\//i.test(word)

/** An address may hold an equals sign, and so may the name of a file. Any other word with one is a value. */
export function partWords(words: string[]): { sources: string[]; values: string[] } {
  const isSource = (word: string) => isAddress(word) || !word.includes('=') || existsSync(word)
  return { sources: words.filter(isSource), values: words.filter((word) => !isSource(word)) }
}

/** Addresses as they are, and what files and folders hold, in the order given. */
export async function readSources(words: string[], domain?: string): Promise<SearchSource[]> {
  if (!words.length) throw new InputError('Nothing to search. Give the address of a search page, or a file of schemas.')
  const sources: SearchSource[][] = []
  for (const word of words) {
    if (!existsSync(word) && lacksScheme(word))
      throw new InputError(`${word}: a web address must be given with its http:// or https://.`)
    sources.push(isAddress(word) ? [word] : await readAll([word], orLibrary(parseDocuments)))
  }
  return ofDomain(sources.flat(), domain)
}
