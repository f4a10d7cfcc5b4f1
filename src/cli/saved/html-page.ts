import { readFile, realpath, stat } from 'node:fs/promises'
import { dirname, isAbsolute, relative, sep } from 'node:path'
import { fileURLToPath } from 'node:url'
import { htmlResource } from './html-resource.ts'
import { type Resource, ROUTED_ORIGIN, routed, type SavedPage } from './saved-page.ts'

/** By what a file is asked for, because Chrome saves scripts and styles under names such as "app.js.download". */
const CONTENT_TYPES: Record<string, string> = {
  stylesheet: 'text/css',
  script: 'text/javascript',
  image: 'application/octet-stream',
  font: 'application/octet-stream',
}

const documentType = (path: string) => (/\.xht(ml)?$/i.test(path) ? 'application/xhtml+xml' : 'text/html')

/** An HTML file. It can draw on the files in its folder, but as under file:, its scripts cannot fetch them as data. */
export function htmlPage(file: URL, body: Buffer): SavedPage {
  async function resource(url: URL, type: string): Promise<Resource | undefined> {
    if (url.origin !== ROUTED_ORIGIN) return undefined
    const path = await confined(fileURLToPath(new URL(url.pathname, file)), dirname(fileURLToPath(file)))
    if (!path) return undefined
    if (type === 'document') {
      return /\.[sx]?html?$/i.test(path) ? htmlResource(await readFile(path), documentType(path)) : undefined
    }
    const contentType = type === 'image' && /\.svg$/i.test(path) ? 'image/svg+xml' : CONTENT_TYPES[type]
    return contentType ? { body: await readFile(path), contentType } : undefined
  }
  const document = htmlResource(body, documentType(file.pathname))
  return { shownAt: routed(file), address: file.href, document, resource }
}

/** The real path of a plain file that is inside the folder and not hidden, wherever links lead. */
async function confined(path: string, folder: string): Promise<string | undefined> {
  const isInside = (steps: string) => !isAbsolute(steps) && !steps.split(sep).some((step) => step.startsWith('.'))
  // Checked before the disk is asked too: on Windows, merely resolving a path can contact another machine.
  if (!isInside(relative(folder, path))) return undefined
  const real = await realpath(path)
  return isInside(relative(await realpath(folder), real)) && (await stat(real)).isFile() ? real : undefined
}
