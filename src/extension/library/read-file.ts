import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import { InputError } from '../../schema/input-error.ts'
import { type LibraryFile, parseLibraryFile } from '../../schema/library-file.ts'

/** Tens of thousands of sites, and well inside what a string can hold. */
const LARGEST_MB = 400

export async function readLibraryFile(file: Blob): Promise<LibraryFile> {
  if (file.size > LARGEST_MB * 2 ** 20) throw new InputError(`the file is larger than ${LARGEST_MB} MB`)
  return parseLibraryFile(decode(new Uint8Array(await file.arrayBuffer())))
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw new InputError('this is not UTF-8 text')
  }
}
