import { all, openRootOf } from '../../../page/capture/dom.ts'
import { savedFrom } from '../../../saved/saved-from.ts'
import { InputError } from '../../../schema/input-error.ts'
import type { Archive, DroppedResource } from './archive.ts'
import { Assets } from './assets.ts'
import { decodePage } from './decode.ts'
import { DISARMED_SHEETS, disarm } from './disarm.ts'
import { loaded } from './loaded.ts'
import { t } from './messages.ts'

const DEEPEST_FRAME = 3
const MOST_FRAMES = 40
/** Chrome gives every document of an extension a smaller font. */
const AS_ON_THE_WEB = 'body{font-family:inherit;font-size:inherit}'

/** Shows a saved page in a sandboxed frame, with the style sheets, images and frames that were saved with it. */
export class SandboxedPage {
  private framesLeft = MOST_FRAMES

  constructor(
    private readonly archive: Archive,
    private readonly assets = new Assets(archive),
  ) {}

  /** Resolves to the frame's document, and the address that the page was saved from. */
  async show(frame: HTMLIFrameElement, { url, content }: DroppedResource = this.archive.page, depth = 0) {
    const bytes = new Uint8Array(await content.arrayBuffer())
    const { text: source, encoding } = await decodePage(bytes, /charset="?([\w-]+)/.exec(content.type)?.[1])
    const text = content.type.includes('xhtml') ? withEndTags(source) : source
    // The workbench may load the pictures of search results, and a saved page must not inherit that.
    frame.setAttribute('csp', 'img-src data: blob:')
    frame.src = this.assets.addressOf(new Blob([disarm(text)], { type: 'text/html;charset=utf-8' }))
    frame.removeAttribute('srcdoc')
    await loaded(frame)
    const document = frame.contentDocument
    if (!document) throw new InputError(t.notHtml)

    const address = savedFrom(bytes) ?? url
    const roots = /shadow(root)?mode/i.test(text) ? rootsWithin(document) : [document]
    const find = (selector: string) => roots.flatMap((root) => [...all(root, selector)])
    restoreForms(document, find('form'), address, encoding, depth > 0)
    await Promise.all([
      ...find(`${DISARMED_SHEETS}, style`).map((element) => this.assets.restoreSheet(element, url, encoding)),
      ...find('img[src], input[type="image" i][src]').map((image) => this.assets.restoreImage(image, url)),
      depth < DEEPEST_FRAME && this.showFrames(document, text, url, depth + 1),
    ])
    // A sheet's fonts start to load at the first layout.
    frame.contentWindow?.scrollTo(0, 0)
    await document.fonts?.ready
    return { document, address }
  }

  private async showFrames(document: Document, source: string, base: string, depth: number) {
    const framesOf = (root: Document) => [...all(root, 'iframe, frame')] as HTMLIFrameElement[]
    // Disarming hid their own srcdoc.
    const originals = /srcdoc/i.test(source) ? framesOf(new DOMParser().parseFromString(source, 'text/html')) : []
    for (const [position, frame] of framesOf(document).entries()) {
      const inline = originals[position]?.getAttribute('srcdoc')
      const src = frame.getAttribute('src')
      const resource = inline
        ? { url: base, content: new Blob([`<!doctype html>${inline}`], { type: 'text/html;charset=utf-8' }) }
        : src && this.archive.find(src, base, 'frame')
      // A frame with a sandbox of its own could not be read once it was filled.
      const isSealed = frame.getAttribute('sandbox')?.includes('allow-same-origin') === false
      if (resource && !isSealed && this.framesLeft-- > 0) await this.show(frame, resource, depth)
    }
  }

  release(): void {
    this.assets.release()
  }
}

/** XHTML is shown as HTML, which alone can be disarmed. There `<textarea/>` would swallow the rest of the page. */
const withEndTags = (xhtml: string): string => xhtml.replace(/<(?!br\b)([a-z][\w:-]*)(\s[^<>]*)?\/>/g, '<$1$2></$1>')

function rootsWithin(root: Document | ShadowRoot): (Document | ShadowRoot)[] {
  const shadowRoots = [...all(root, '*')].flatMap((element) => openRootOf(element) ?? [])
  return [root, ...shadowRoots.flatMap(rootsWithin)]
}

/** The frame shows the page in UTF-8 at a blob: address, but its forms send as they would at its own. */
function restoreForms(
  document: Document,
  forms: Element[],
  address: string,
  encoding: string,
  isFramed: boolean,
): void {
  const [head] = all(document, 'head')
  const [own] = all(document, 'base[href]')
  const create = (tag: string) => Document.prototype.createElement.call(document, tag)
  const base = own ?? head?.appendChild(create('base'))
  const href = own?.getAttribute('href') ?? ''
  base?.setAttribute('href', URL.canParse(href, address) ? new URL(href, address).href : address)
  head?.prepend(Object.assign(create('style'), { textContent: AS_ON_THE_WEB }))

  // A field named like one of a form's methods hides it.
  const { getAttribute, setAttribute } = Element.prototype
  for (const form of forms) {
    setAttribute.call(form, 'accept-charset', `${getAttribute.call(form, 'accept-charset') ?? ''} ${encoding}`)
    if (isFramed && !getAttribute.call(form, 'action')) setAttribute.call(form, 'action', address)
  }
}
