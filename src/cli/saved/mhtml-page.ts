import { editAscii, isHtml, unpackMhtml } from '../../saved/mhtml.ts'
import { htmlResource } from './html-resource.ts'
import { type Resource, ROUTED_ORIGIN, routed, type SavedPage } from './saved-page.ts'

const CONTENT_ID_PATH = '/.mhtml-part/'
/** An archive holds the page as its scripts left it, and Chrome runs none of them again. */
const NO_SCRIPTS = { 'content-security-policy': "script-src 'none'" }

interface Part extends Resource {
  location: URL
  id: string | undefined
}

/** An MHTML archive, unpacked: Chrome's own viewer disables every control and seals every frame. */
export async function mhtmlPage(file: URL, archive: Buffer): Promise<SavedPage> {
  const parts = await unpack(file, archive).catch((error: Error) => {
    throw new Error(`The MHTML archive is damaged (${error.message.slice(0, 100)}).`)
  })
  const root = parts.find(isHtml)
  if (!root) throw new Error('The MHTML archive holds no HTML page.')
  const shownAt = shown(root.location)
  const partsAt = new URL(CONTENT_ID_PATH, shownAt).href

  const resources = new Map<string, Part>()
  for (const part of parts.toReversed()) {
    if (isHtml(part)) Object.assign(part, asDocument(part, partsAt))
    resources.set(shown(part.location, partsAt), part)
    if (part.id) resources.set(partsAt + part.id, part)
  }
  return { shownAt, address: root.location.href, document: root, resource: async (url) => resources.get(url.href) }
}

async function unpack(file: URL, archive: Buffer): Promise<Part[]> {
  return (await unpackMhtml(archive)).map(({ content, location = '', ...part }) => ({
    ...part,
    body: Buffer.from(content),
    location: URL.parse(location, file.href) ?? file,
  }))
}

function shown(location: URL, partsAt = ROUTED_ORIGIN + CONTENT_ID_PATH): string {
  if (location.protocol === 'cid:') return partsAt + location.pathname
  return /^https?:$/.test(location.protocol) ? location.origin + location.pathname + location.search : routed(location)
}

/** Spells the archive's own references and shadow roots as an ordinary page does. */
function asDocument({ body, contentType }: Resource, partsAt: string): Resource {
  const edited = editAscii(body, (text) =>
    text
      .replace(/(?<=\s(?:src|href)=["']?)cid:/gi, () => partsAt)
      .replace(/(?<=\s(?:src|href)=["']?)file:\/\//gi, ROUTED_ORIGIN)
      .replace(/<template shadowmode=/gi, '<template shadowrootmode='),
  )
  const html = Buffer.from(edited)
  return { ...(/charset/i.test(contentType ?? '') ? { body: html } : htmlResource(html)), headers: NO_SCRIPTS }
}
