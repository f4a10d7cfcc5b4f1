import { existsSync } from 'node:fs'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { ownerOf } from '../../saved/companion-folder.ts'
import { filesUnder, isFolder, readText } from '../files.ts'

const PAGE_FILE = /\.([sx]?html?|mht(ml)?)$/i
const PAGE_ENDINGS = ['.html', '.htm', '.HTML', '.HTM', '.xhtml', '.shtml']
/** `shop.example/search`, `localhost:8080`, `10.0.0.1/find`. */
const BARE_HOST =
  /^(?:[^\s/\\@]+@)?(localhost|\d+(\.\d+){3}|\[[\da-f:]+\]|[\p{L}\d-]+(?=:\d)|([\p{L}\d-]+\.)+\p{L}{2,})(:\d+)?(?=[/?#]|$)/iu
const FILE_ENDING = /\.([sx]?html?|mht(ml)?|webarchive|txt|csv|jsonl?|pdf|php|aspx?|jsp)$/i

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

/** Whether this is a web address without its http://. A folder may be named after a site too, as wget does. */
export function lacksScheme(input: string): boolean {
  const host = BARE_HOST.exec(input.replace(/^\/\//, ''))?.[0]
  return host !== undefined && !FILE_ENDING.test(host) && !existsSync(host) && !existsSync(input)
}

function pathOf(input: string): string | undefined {
  if (lacksScheme(input)) return undefined
  if (!/^[a-z][a-z\d+.-]+:\/\//i.test(input)) return input
  try {
    return fileURLToPath(input)
  } catch {
    return undefined
  }
}

function isCompanion(folder: string): boolean {
  const page = ownerOf(folder)
  return page !== undefined && PAGE_ENDINGS.some((ending) => existsSync(page + ending))
}
