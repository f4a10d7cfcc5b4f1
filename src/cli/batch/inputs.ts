import { existsSync } from 'node:fs'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { filesUnder, isFolder, readText } from '../files.ts'

const PAGE_FILE = /\.([sx]?html?|mht(ml)?)$/i
const PAGE_ENDINGS = ['.html', '.htm', '.HTML', '.HTM', '.xhtml', '.shtml']
/** What browsers add to a page's name, in several languages, for the folder that holds its frames and styles. */
const COMPANION_FOLDER = /[_.-](files|Dateien|fichiers|archivos|arquivos|ficheiros|bestanden|file|filer|pliki)$/

/** The lines of a list of addresses and paths, without blanks and # comments. */
export async function readList(path: string): Promise<string[]> {
  const lines = (await readText(path)).split(/\r\n?|\n/).map((line) => line.trim())
  return lines.filter((line) => line && !line.startsWith('#')).map((line) => line.replace(/^"(.*)"$/, '$1'))
}

/** The address of every page that these files, folders and URLs stand for. A faulty one is kept, to be reported. */
export async function listPages(inputs: string[]): Promise<string[]> {
  const pages: string[] = []
  for (const input of inputs) {
    const path = pathOf(input)
    const before = pages.length
    if (path !== undefined && (await isFolder(path))) {
      for await (const file of filesUnder(path, PAGE_FILE, isCompanion)) pages.push(pathToFileURL(file).href)
    }
    if (pages.length === before)
      pages.push(path === undefined || /^file:/i.test(input) ? input : pathToFileURL(path).href)
  }
  return pages
}

function pathOf(input: string): string | undefined {
  if (!/^[a-z][a-z\d+.-]+:\/\//i.test(input)) return input
  try {
    return fileURLToPath(input)
  } catch {
    return undefined
  }
}

const isCompanion = (folder: string) =>
  COMPANION_FOLDER.test(folder) &&
  PAGE_ENDINGS.some((ending) => existsSync(folder.replace(COMPANION_FOLDER, '') + ending))
