import { constants, isUtf8 } from 'node:buffer'
import { mkdir, readdir, readFile, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { getSystemErrorMap } from 'node:util'
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import { InputError } from '../schema/input-error.ts'

const STANDARD_INPUT = '-'

/** The system's own words for a failed call, such as "no such file or directory". */
export const systemCause = (error: unknown) => getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1]

/** Names the file in a fault that came from reading it. */
export function fileError(path: string, error: unknown): InputError {
  const name = path === STANDARD_INPUT ? 'standard input' : path
  return new InputError(`${name}: ${systemCause(error) ?? (error as Error).message}`)
}

/** The text of a file, or of standard input for `-`: what its byte order mark says, else UTF-8, else `legacyEncoding`. */
export async function readText(path: string, legacyEncoding = 'utf-8'): Promise<string> {
  try {
    const bytes = await (path === STANDARD_INPUT ? buffer(process.stdin) : readFile(path))
    if (bytes.length > constants.MAX_STRING_LENGTH) throw new Error('it is larger than 512 MB. Split it by lines.')
    const encoding = getBOMEncoding(bytes) ?? (isUtf8(bytes) ? 'utf-8' : legacyEncoding)
    return new TextDecoder(encoding, { fatal: true }).decode(bytes)
  } catch (error) {
    const undecodable = (error as NodeJS.ErrnoException).code === 'ERR_ENCODING_INVALID_ENCODED_DATA'
    throw fileError(path, undecodable ? new Error('this is not UTF-8 text. Save it as UTF-8.') : error)
  }
}

/** What `parse` makes of a file's text. A fault in it names the file. */
export async function parseFile<Parsed>(path: string, parse: (text: string) => Parsed): Promise<Parsed> {
  const text = await readText(path)
  try {
    return parse(text)
  } catch (error) {
    if (error instanceof RangeError) throw fileError(path, new Error('it is nested too deeply.'))
    throw error instanceof InputError ? fileError(path, error) : error
  }
}

export const makeFolder = (path: string) =>
  mkdir(path, { recursive: true }).catch((error) => {
    throw fileError(path, error)
  })

export const isFolder = (path: string) =>
  stat(path).then(
    (entry) => entry.isDirectory(),
    () => false,
  )

/** The files under a folder whose names match, in order of name. Hidden entries and links to folders are passed over. */
export async function* filesUnder(
  folder: string,
  pattern: RegExp,
  skip = (_folder: string) => false,
): AsyncGenerator<string> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => undefined)
  // Whoever opens a folder that cannot be listed learns why, and decides whether the rest goes on.
  if (!entries) return yield folder
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const path = join(folder, entry.name)
    if (entry.name.startsWith('.') || (entry.isDirectory() && skip(path))) continue
    if (entry.isDirectory()) yield* filesUnder(path, pattern, skip)
    else if (pattern.test(entry.name)) yield path
  }
}
