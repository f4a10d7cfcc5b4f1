import { correctedSite } from '../corrections/apply.ts'
import { domainOf } from '../corrections/saved-site.ts'
import type { Assignments } from '../query/input/read-assignments.ts'
import { siteFor } from '../query/input/site-for.ts'
import { type Source, siteOf } from '../query/site-of.ts'
import { InputError } from '../schema/input-error.ts'
import type { SavedSite } from '../schema/library.ts'
import { isUnified, parseDocuments, type SchemaDocument } from '../schema/parse.ts'
import type { QueryOptions } from './query-options.ts'
import { isSaved, ofDomain, orLibrary } from './read-library.ts'
import { readAll } from './read-schemas.ts'

/** One saved site as it is corrected, or the interface of several. */
async function sourceOf(sites: SavedSite[]): Promise<Source> {
  const [first, second] = sites as [SavedSite, SavedSite?]
  if (!second) return correctedSite(first)
  const [{ unifySites }, { loadLexicon }] = await Promise.all([
    import('../unify/unify-sites.ts'),
    import('../language/lexicon.ts'),
  ])
  return unifySites(sites, domainOf(first), await loadLexicon())
}

/** The unified interface in a file, the sites of its library, or the form of its page schema that the values are for. */
export async function readSource(path: string, values: Assignments, { form, domain }: QueryOptions): Promise<Source> {
  const all = ofDomain(await readAll([path], orLibrary(parseDocuments)), domain)
  if (all.every(isSaved)) {
    if (form !== undefined) throw new InputError('--form is for a page schema, and this is a library.')
    return sourceOf(all)
  }
  const [document, ...others] = all as SchemaDocument[]
  if (!document || others.length) {
    throw new InputError(`${path} holds ${others.length + 1} schemas. Give one, or join them with "formlens unify".`)
  }
  if (!isUnified(document)) return form === undefined ? siteFor(document, values) : siteOf(document, form)
  if (form !== undefined) throw new InputError('--form is for a page schema, and this is a unified interface.')
  return document
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    throw new InputError(`--json is not JSON: ${error instanceof Error ? error.message : error}`)
  }
}

export function readValues(words: string[], json?: string): Assignments {
  if (json === undefined) return words
  if (words.length) throw new InputError('Give the values either as LABEL=VALUE or with --json, not both.')
  const values = parseJson(json)
  if (values && typeof values === 'object' && !Array.isArray(values)) return values as Assignments
  throw new InputError('--json must be an object, such as {"title": "Emma"}.')
}
