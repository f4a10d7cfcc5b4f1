import { rootElementOf } from '../capture/dom.ts'
import { OVERLAY_STYLE, SHEET_WIDTH } from './overlay-style.ts'
import type { Stacking } from './stacking.ts'

export type LayerName = 'all' | 'pointed'

export interface Sheet {
  stacking: Stacking
  element: HTMLElement
  layers: Record<LayerName, HTMLElement>
}

/**
 * The elements that hold the marks, out of reach of the page's styles and scripts. Each is painted just above its marks'
 * targets, so that the browser itself puts most headers and dialogs over the marks, even in the midst of a scroll.
 */
export class Sheets {
  private readonly host: HTMLElement
  private readonly root: ShadowRoot
  private sheets: Sheet[] = []

  constructor(private readonly document: Document) {
    // A constructed style sheet is allowed under any content security policy.
    const style = new (document.defaultView ?? window).CSSStyleSheet()
    style.replaceSync(OVERLAY_STYLE)
    this.host = this.create('formlens-highlight')
    this.host.ariaHidden = 'true'
    this.root = this.host.attachShadow({ mode: 'closed' })
    this.root.adoptedStyleSheets = [style]
  }

  /** Also puts it back, for a page that clears out what it did not draw. */
  attach(): void {
    if (this.host.isConnected) return
    this.root.replaceChildren()
    this.sheets = []
    rootElementOf(this.document)?.append(this.host)
  }

  at(stacking: Stacking): Sheet {
    const { zIndex, pinned, topLayer } = stacking
    const known = this.sheets.find(
      ({ stacking: it }) => it.zIndex === zIndex && it.pinned === pinned && it.topLayer === topLayer,
    )
    if (known) return known
    const element = this.div(pinned ? 'sheet pinned' : 'sheet')
    const layers = { all: this.div('all'), pointed: this.div('pointed') }
    element.style.zIndex = String(zIndex)
    element.append(layers.all, layers.pointed)
    this.root.append(element)
    if (topLayer) Object.assign(element, { popover: 'manual' }).showPopover()
    const sheet = { stacking, element, layers }
    this.sheets.push(sheet)
    return sheet
  }

  /** Where each sheet starts in the viewport. Any zoom of the page is undone, so that a pixel in it is one there. */
  origins(): Map<Sheet, DOMRect> {
    const origins = new Map(this.sheets.map((sheet) => [sheet, sheet.element.getBoundingClientRect()]))
    for (const [{ element }, { width }] of origins)
      element.style.setProperty('--scale', (SHEET_WIDTH / (width || SHEET_WIDTH)).toFixed(4))
    return origins
  }

  /** An empty sheet goes, so that the next for a dialog that has opened again is put above it. */
  tidy(): void {
    const isPointing = this.sheets.some(({ layers }) => layers.pointed.firstChild)
    this.sheets = this.sheets.filter(({ element, layers }) => {
      element.classList.toggle('pointing', isPointing)
      if (!layers.all.firstChild && !layers.pointed.firstChild) element.remove()
      return element.isConnected
    })
  }

  div(className: string): HTMLElement {
    return Object.assign(this.create('div'), { className })
  }

  remove(): void {
    this.host.remove()
  }

  private create(tag: string): HTMLElement {
    return this.document.createElementNS('http://www.w3.org/1999/xhtml', tag)
  }
}
