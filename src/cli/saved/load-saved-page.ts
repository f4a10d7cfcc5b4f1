import { readdir, readFile, stat } from 'node:fs/promises'
import { fileURLToPath } from 'node:url'
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { htmlPage } from './html-page.ts'
import { mhtmlPage } from './mhtml-page.ts'
import type { SavedPage } from './saved-page.ts'

const LARGEST_MEGABYTES = 64
const MIME_HEADERS = /^(?:[\w-]+:.*\r?\n(?:[ \t].*\r?\n)*)*?content-type:\s*multipart\/related/i

/** Opens a saved page by its content, whatever the file is called. */
export async function loadSavedPage(file: URL): Promise<SavedPage> {
  const path = fileURLToPath(file)
  const entry = await stat(path)
  if (entry.isDirectory() && (await readdir(path))) throw new Error('The folder holds no HTML or MHTML file.')
  if (!entry.isFile()) throw new Error('This is not a plain file.')
  if (entry.size > LARGEST_MEGABYTES * 2 ** 20) throw new Error(`The file is larger than ${LARGEST_MEGABYTES} MB.`)
  const bytes = await readFile(path)
  const start = legacyHookDecode(bytes.subarray(0, 4096), 'windows-1252')
  if (MIME_HEADERS.test(start)) return mhtmlPage(file, bytes)
  refuseOtherFiles(start, bytes)
  return htmlPage(file, bytes)
}

function refuseOtherFiles(start: string, bytes: Buffer): void {
  if (!start.trim() && bytes.length <= 4096) throw new Error('The file is empty.')
  if (start.startsWith('%PDF-')) throw new Error('The file is a PDF, not an HTML page.')
  if (/^(<\0|\0<)/.test(start)) throw new Error('The file is UTF-16 without a byte order mark. Save it as UTF-8.')
  // A page may hold a stray control character, but compressed data is one tenth of them.
  const controls = [...start].filter((character) => character < '\t').length
  if (controls > 1 + start.length / 100) throw new Error('The file is binary, not an HTML page.')
  if (!bytes.includes('<')) throw new Error('The file holds no HTML. To read a list of addresses, use --list.')
}
