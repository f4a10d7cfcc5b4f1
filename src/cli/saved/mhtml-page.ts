import { isHtml, type MhtmlPart, partFinder, unpackMhtml } from '../../saved/mhtml.ts'
import { editAscii, htmlResource } from './html-resource.ts'
import { ROUTED_ORIGIN, routed, type SavedPage, type ServedResource } from './saved-page.ts'

const CONTENT_ID_PATH = '/.mhtml-part/'
/** An archive holds the page as its scripts left it, and Chrome runs none of them again. */
const NO_SCRIPTS = { 'content-security-policy': "script-src 'none'" }

/** An MHTML archive, unpacked: Chrome's own viewer disables every control and seals every frame. */
export async function mhtmlPage(file: URL, archive: Buffer): Promise<SavedPage> {
  const { page, parts } = await unpackMhtml(archive, file.href).catch((error: Error) => {
    throw new Error(`The MHTML archive is damaged: ${error.message.slice(0, 100)}.`)
  })
  const address = page.location.startsWith('cid:') ? file.href : page.location
  const shownAt = shown(address)
  const partsAt = new URL(CONTENT_ID_PATH, shownAt).href
  const find = partFinder(parts, (name) => (name.startsWith('cid:') ? name.replace('cid:', partsAt) : shown(name)))

  async function resource(url: URL) {
    const part = find(url.href)
    return part && asResource(part, partsAt)
  }
  return { shownAt, address, document: asResource(page, partsAt), resource }
}

function shown(address: string): string {
  const url = new URL(address)
  return /^https?:$/.test(url.protocol) ? url.origin + url.pathname + url.search : routed(url)
}

/** Spells the archive's own references and shadow roots as an ordinary page does. */
function asResource({ content, contentType }: MhtmlPart, partsAt: string): ServedResource {
  if (!isHtml(contentType)) return { body: Buffer.from(content), contentType }
  const body = editAscii(Buffer.from(content), (text) =>
    text
      .replace(/(?<=\s(?:src|href)=["']?)cid:/gi, () => partsAt)
      .replace(/(?<=\s(?:src|href)=["']?)file:\/\//gi, ROUTED_ORIGIN)
      .replace(/<template shadowmode=/gi, '<template shadowrootmode='),
  )
  return {
    ...(/charset/.test(contentType) ? { body, contentType } : htmlResource(body, contentType)),
    headers: NO_SCRIPTS,
  }
}
