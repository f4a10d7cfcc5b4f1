/** What browsers add to a page's name, in several languages, for the folder that holds its frames and styles. */
const SUFFIX = /[_.-](files|Dateien|fichiers|archivos|arquivos|ficheiros|bestanden|file|filer|pliki)$/

export const withoutEnding = (path: string): string => path.replace(/\.[^./\\]*$/, '')

/** The page that a folder was saved with, without its ending: `shop` for `shop_files`. */
export const ownerOf = (folder: string): string | undefined =>
  SUFFIX.test(folder) ? folder.replace(SUFFIX, '') : undefined

/** The pages, without their endings, whose companion folders hold this file. Its path has `/` between the steps. */
export const ownersOf = (path: string): string[] =>
  [...path.matchAll(/\//g)].flatMap(({ index }) => ownerOf(path.slice(0, index)) ?? [])

/** Whether a file was saved with this page. Any other is the user's own, and the page may not frame it. */
export const isCompanionOf = (page: string, path: string): boolean =>
  ownersOf(path.normalize()).includes(withoutEnding(page.normalize()))

export const FRAME_LEFT_OUT =
  "A framed file outside the page's own _files folder was left out. Read it as a page of its own."
