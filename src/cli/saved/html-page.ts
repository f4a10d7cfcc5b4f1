import { readFile, realpath, stat } from 'node:fs/promises'
import { basename, dirname, isAbsolute, relative, sep } from 'node:path'
import { fileURLToPath } from 'node:url'
import { FRAME_LEFT_OUT, isCompanionOf } from '../../saved/companion-folder.ts'
import { savedFrom } from '../../saved/saved-from.ts'
import { editAscii, htmlResource } from './html-resource.ts'
import { ROUTED_ORIGIN, routed, type SavedPage, type ServedResource } from './saved-page.ts'

/**
 * By what a file is asked for: its type, and the names under which it may stand outside the page's companion folder.
 * A page can read back what it loads, so it must not get the user's other files by calling them styles or scripts.
 */
const ASSETS: Record<string, { contentType: string; name?: RegExp }> = {
  stylesheet: { contentType: 'text/css', name: /\.css\b/i },
  script: { contentType: 'text/javascript', name: /\.[cm]?js\b/i },
  image: { contentType: 'application/octet-stream' },
  font: { contentType: 'application/octet-stream' },
}

const documentType = (path: string) => (/\.xht(ml)?$/i.test(path) ? 'application/xhtml+xml' : 'text/html')

/** An HTML file. It can draw on the files in its folder, but as under file:, its scripts cannot read them as data. */
export function htmlPage(file: URL, body: Buffer): SavedPage {
  const page = fileURLToPath(file)
  const warnings = new Set<string>()

  async function resource(url: URL, type: string): Promise<ServedResource | undefined> {
    if (url.origin !== ROUTED_ORIGIN) return undefined
    const found = await confined(fileURLToPath(new URL(url.pathname, file)), dirname(page))
    if (!found) return undefined
    const { path, steps } = found
    const isCompanion = isCompanionOf(basename(page), steps)
    if (type === 'document') {
      if (!isCompanion) warnings.add(FRAME_LEFT_OUT)
      const isFrame = isCompanion && /\.[sx]?html?$/i.test(path)
      return isFrame ? htmlResource(withOwnActions(await readFile(path)), documentType(path)) : undefined
    }
    const asset = ASSETS[type]
    if (!asset || (!isCompanion && asset.name?.test(basename(path)) === false)) return undefined
    const contentType = type === 'image' && /\.svg$/i.test(path) ? 'image/svg+xml' : asset.contentType
    return { body: await readFile(path), contentType }
  }
  const document = htmlResource(body, documentType(page))
  return { shownAt: routed(file), address: savedFrom(body) ?? file.href, document, warnings, resource }
}

/** A frame was saved from an address of its own. A <base> would also take its styles away from the folder. */
function withOwnActions(frame: Buffer): Buffer {
  const address = savedFrom(frame)
  if (!address) return frame
  return editAscii(frame, (text) =>
    text.replace(/(?<=<form)\s[^<>]*|(?<=<form)(?=>)/gi, (attributes) => {
      const [given = '', double, single, bare] = /\saction\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S*))/i.exec(attributes) ?? []
      const action = double ?? single ?? bare ?? ''
      if (URL.canParse(action) || /^#|[^\s -~]/.test(action) || !URL.canParse(action, address)) return attributes
      return `${attributes.replace(given, '')} action="${new URL(action, address).href}"`
    }),
  )
}

/** A plain file that is inside the folder and not hidden, wherever links lead: its real path, and the way there. */
async function confined(asked: string, folder: string): Promise<{ path: string; steps: string } | undefined> {
  const isInside = (steps: string) => !isAbsolute(steps) && !steps.split(sep).some((step) => step.startsWith('.'))
  // Checked before the disk is asked too: on Windows, merely resolving a path can contact another machine.
  if (!isInside(relative(folder, asked))) return undefined
  const path = await realpath(asked)
  const steps = relative(await realpath(folder), path)
  return isInside(steps) && (await stat(path)).isFile() ? { path, steps: steps.replaceAll(sep, '/') } : undefined
}
