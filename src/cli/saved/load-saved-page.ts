import { readdir, readFile, stat } from 'node:fs/promises'
import { fileURLToPath } from 'node:url'
import { kindOfFile, LARGEST_MEGABYTES, type OtherFile } from '../../saved/file-kind.ts'
import { htmlPage } from './html-page.ts'
import { mhtmlPage } from './mhtml-page.ts'
import type { SavedPage } from './saved-page.ts'

const REFUSALS: Record<OtherFile, string> = {
  empty: 'The file is empty.',
  pdf: 'The file is a PDF, not an HTML page.',
  webarchive: 'The file is a Safari web archive, which cannot be read. In Safari, save the page as "Page Source".',
  'unmarked-utf-16': 'The file is UTF-16 without a byte order mark. Save it as UTF-8.',
  binary: 'The file is binary, not an HTML page.',
  text: 'The file holds no HTML. To read a list of addresses, use --list.',
}

export async function loadSavedPage(file: URL): Promise<SavedPage> {
  const path = fileURLToPath(file)
  const entry = await stat(path)
  if (entry.isDirectory() && (await readdir(path))) throw new Error('The folder holds no HTML or MHTML file.')
  if (!entry.isFile()) throw new Error('This is not a plain file.')
  if (entry.size > LARGEST_MEGABYTES * 2 ** 20) throw new Error(`The file is larger than ${LARGEST_MEGABYTES} MB.`)
  const bytes = await readFile(path)
  const kind = kindOfFile(bytes)
  if (kind === 'html') return htmlPage(file, bytes)
  if (kind === 'mhtml') return mhtmlPage(file, bytes)
  throw new Error(REFUSALS[kind])
}
