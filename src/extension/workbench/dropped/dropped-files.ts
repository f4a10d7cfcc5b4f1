import { ownersOf, withoutEnding } from '../../../saved/companion-folder.ts'

/** Files by their path from where the drop starts. */
export type DroppedFiles = Map<string, File>

export interface DroppedPage {
  id: string
  path: string
  file: File
  /** All that was dropped with it, for its style sheets, images and frames. */
  beside: DroppedFiles
}

const PAGE_NAME = /\.([sx]?html?|mht(ml)?|webarchive|aspx?|php|jsp|cgi)$/i
const HIDDEN = /(^|\/)\./

export const pickedFiles = (files: File[]): DroppedFiles =>
  new Map(files.map((file) => [file.webkitRelativePath || file.name, file]))

/** Call it during the drop event: the browser empties the transfer afterwards. */
export async function droppedFiles({ items }: DataTransfer): Promise<DroppedFiles> {
  const dropped = [...items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }))
  const files: DroppedFiles = new Map()
  for (const { entry, file } of dropped) {
    if (entry?.isDirectory) await addFolder(entry as FileSystemDirectoryEntry, files)
    else if (file) files.set(file.name, file)
  }
  return files
}

async function addFolder(folder: FileSystemDirectoryEntry, files: DroppedFiles): Promise<void> {
  const reader = folder.createReader()
  const nextEntries = () => new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader))
  async function add(entry: FileSystemEntry) {
    if (entry.isDirectory) return addFolder(entry as FileSystemDirectoryEntry, files)
    files.set(
      entry.fullPath.slice(1),
      await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)),
    )
  }
  // A call gives a hundred at most.
  for (let entries = await nextEntries(); entries.length; entries = await nextEntries())
    await Promise.all(entries.filter(({ name }) => !HIDDEN.test(name)).map(add))
}

export function pagesAmong(files: DroppedFiles): DroppedPage[] {
  const named = [...files].filter(([path]) => PAGE_NAME.test(path) && !HIDDEN.test(path))
  const pages = new Set(named.map(([path]) => withoutEnding(path)))
  // The folder of a "complete page" holds its frames, which are no pages of their own.
  const outer = named.filter(([path]) => !ownersOf(path).some((owner) => pages.has(owner)))
  const order = new Intl.Collator('en', { numeric: true })
  return outer
    .sort(([a], [b]) => order.compare(a, b))
    .map(([path, file]) => ({ id: crypto.randomUUID(), path, file, beside: files }))
}
