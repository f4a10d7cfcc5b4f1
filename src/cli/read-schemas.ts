import { InputError } from '../schema/input-error.ts'
import type { PageSchema } from '../schema/page-schema.ts'
import { parsePageSchemas } from '../schema/parse.ts'
import { filesUnder, isFolder, parseFile } from './files.ts'

const SCHEMA_FILE = /\.(json|jsonl|ndjson)$/i

/** The page schemas in files, folders and standard input (`-`). Never empty. */
export const readPageSchemas = (inputs: string[]): Promise<PageSchema[]> => readAll(inputs, parsePageSchemas)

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
