import type { Archive } from './archive.ts'
import { decodeSheet } from './decode.ts'
import { loaded } from './loaded.ts'

const DEEPEST_IMPORT = 4
const MOST_SHEETS = 500
/** `@import "a.css"`, `@import url(a.css)` or `url(a.png)`. */
const CSS_REFERENCE =
  /(@import\s*)?url\(\s*(?:"([^"\n]*)"|'([^'\n]*)'|([^()'"\s]*))\s*\)|(@import\s*)(?:"([^"\n]*)"|'([^'\n]*)')/gi

/** Hands a staged page its saved style sheets and images, under blob: addresses. */
export class Assets {
  private readonly addresses = new Map<Blob, string>()
  private sheetsLeft = MOST_SHEETS
  private isReleased = false

  constructor(private readonly archive: Archive) {}

  addressOf(content: Blob): string {
    if (this.isReleased) throw new DOMException('The page was closed', 'AbortError')
    const address = this.addresses.get(content) ?? URL.createObjectURL(content)
    this.addresses.set(content, address)
    return address
  }

  async restoreImage(image: Element, base: string): Promise<void> {
    const saved = this.archive.find(image.getAttribute('src') ?? '', base)
    if (!saved) return
    image.removeAttribute('srcset')
    image.setAttribute('src', this.addressOf(saved.content))
    await loaded(image)
  }

  /** `element` is a disarmed link or a <style>. */
  async restoreSheet(element: Element, base: string, encoding: string): Promise<void> {
    const isInline = element.localName === 'style'
    const source = element.textContent ?? ''
    const reference = element.getAttribute('href') ?? ''
    const css = isInline
      ? await this.withSaved(source, base, encoding, 0)
      : await this.sheetAt(reference, base, encoding, 0)
    if (css === undefined || css === source) return
    const style = Document.prototype.createElement.call(element.ownerDocument, 'style')
    style.textContent = css
    style.setAttribute('media', element.getAttribute('media') ?? 'all')
    element.replaceWith(style)
    if (/@import/i.test(css)) await loaded(style)
  }

  private async sheetAt(reference: string, base: string, encoding: string, depth: number): Promise<string | undefined> {
    if (/^data:/i.test(reference)) return `@import url(${JSON.stringify(reference)});`
    const saved = reference ? this.archive.find(reference, base) : undefined
    if (!saved || depth > DEEPEST_IMPORT || this.sheetsLeft-- <= 0) return undefined
    const css = decodeSheet(new Uint8Array(await saved.content.arrayBuffer()), encoding)
    return this.withSaved(css, saved.url, encoding, depth)
  }

  /** The style sheet with each reference to a saved file pointing at that file. */
  private async withSaved(css: string, base: string, encoding: string, depth: number): Promise<string> {
    const replacements = [...css.matchAll(CSS_REFERENCE)].map(async ([whole, ...groups]) => {
      const [first = '', second = ''] = groups.filter((group) => group !== undefined)
      if (!first.startsWith('@')) {
        const saved = /^(data:|#|$)/i.test(first) ? undefined : this.archive.find(first, base)
        return saved ? `url("${this.addressOf(saved.content)}")` : whole
      }
      const imported = await this.sheetAt(second, base, encoding, depth + 1)
      if (imported === undefined) return whole
      return `@import url("${this.addressOf(new Blob([imported], { type: 'text/css;charset=utf-8' }))}")`
    })
    const ready = (await Promise.all(replacements)).values()
    return css.replace(CSS_REFERENCE, (whole) => ready.next().value ?? whole)
  }

  release(): void {
    this.isReleased = true
    for (const address of this.addresses.values()) URL.revokeObjectURL(address)
  }
}
