import { InputError } from '../schema/input-error.ts'
import type { PageSchema } from '../schema/page-schema.ts'
import { parseDocuments, parsePageSchemas, type SchemaDocument } from '../schema/parse.ts'
import { filesUnder, isFolder, parseFile } from './files.ts'

const SCHEMA_FILE = /\.(json|jsonl|ndjson)$/i

/** The page schemas in files, folders and standard input (`-`). Never empty. */
export const readPageSchemas = (inputs: string[]): Promise<PageSchema[]> => readAll(inputs, parsePageSchemas)

/** The same, where a unified interface is welcome too. */
export const readDocuments = (inputs: string[]): Promise<SchemaDocument[]> => readAll(inputs, parseDocuments)

export async function readAll<Parsed>(inputs: string[], parse: (text: string) => Parsed[]): Promise<Parsed[]> {
  const parsed: Parsed[][] = []
  for (const input of inputs) {
    for await (const path of (await isFolder(input)) ? filesUnder(input, SCHEMA_FILE) : [input]) {
      parsed.push(await parseFile(path, parse))
    }
  }
  const all = parsed.flat()
  if (!all.length) throw new InputError(`Found no schema in ${inputs.join(', ')}. "formlens extract" writes them.`)
  return all
}
