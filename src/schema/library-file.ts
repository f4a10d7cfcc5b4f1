import { InputError } from './input-error.ts'
import { LIBRARY_MARK, libraryFormat, type SavedSite } from './library.ts'
import { type PageSchema, pageSchemaFormat } from './page-schema.ts'
import { parseRecords } from './parse-records.ts'
import { parseValue } from './parse-value.ts'
import { FORMAT_VERSION } from './vocabulary.ts'

export interface LibraryFile {
  sites: SavedSite[]
  pages: PageSchema[]
}

/** Reads an exported library, or page schemas as `extract` and `discover` print them. One fault refuses the whole file. */
export function parseLibraryFile(text: string): LibraryFile {
  const records = [...parseRecords(text)]
  if (records.length === 0) throw new InputError('the file is empty')
  const libraries: SavedSite[][] = []
  const pages: PageSchema[] = []
  for (const { value, place } of records) {
    const has = (key: string) => typeof value === 'object' && value !== null && key in value
    if (has('format')) libraries.push(sitesIn(value, place))
    else if (has('forms')) pages.push(parseValue(pageSchemaFormat, value, place))
    else throw new InputError(`${place}: this is neither a Formlens library nor a page schema`)
  }
  return { sites: libraries.flat(), pages }
}

function sitesIn(library: unknown, place: string): SavedSite[] {
  const { sites } = parseValue(libraryFormat, library, place)
  const positions = new Map<string, number>()
  for (const [position, { id }] of sites.entries()) {
    if (positions.has(id))
      throw new InputError(`${place}: sites[${positions.get(id)}] and sites[${position}] have one id`)
    positions.set(id, position)
  }
  return sites
}

/** JSON with one site a line, so that two exports can be compared. */
export function printLibraryFile(sites: SavedSite[]): string {
  const lines = sites.map((site) => JSON.stringify(site)).join(',\n')
  return `{"format":"${LIBRARY_MARK}","formatVersion":${FORMAT_VERSION},"sites":[\n${lines}\n]}\n`
}
