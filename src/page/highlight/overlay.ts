import type { Mark } from './marks.ts'
import { OVERLAY_STYLE, SHEET_WIDTH } from './overlay-style.ts'
import { Ruler } from './ruler.ts'

type LayerName = 'all' | 'pointed'

interface DrawnMark {
  mark: Mark
  element: HTMLElement
  place?: string
}

/** A sheet in the top layer that holds the marks. The page's styles and scripts cannot reach into it. */
export class Overlay {
  private readonly host: HTMLElement
  private readonly sheet: HTMLElement
  private readonly layers: Record<LayerName, { element: HTMLElement; marks: DrawnMark[] }>

  constructor(private readonly document: Document) {
    this.layers = { all: { element: this.box('all'), marks: [] }, pointed: { element: this.box('pointed'), marks: [] } }
    this.sheet = this.box('sheet')
    this.sheet.popover = 'manual'
    this.sheet.append(this.layers.all.element, this.layers.pointed.element)

    // A constructed style sheet is allowed under any content security policy.
    const style = new (document.defaultView ?? window).CSSStyleSheet()
    style.replaceSync(OVERLAY_STYLE)
    this.host = this.create('formlens-highlight')
    this.host.ariaHidden = 'true'
    const root = this.host.attachShadow({ mode: 'closed' })
    root.adoptedStyleSheets = [style]
    root.append(this.sheet)
    document.documentElement.append(this.host)
    this.sheet.showPopover()
  }

  /** Replaces a layer's marks. They show at the next `place`. */
  fill(name: LayerName, marks: Mark[]): void {
    const layer = this.layers[name]
    layer.element.replaceChildren()
    layer.marks = marks.map((mark) => {
      const element = this.box(`mark ${mark.kind}`)
      if (mark.tag) element.dataset.tag = mark.tag
      return { mark, element }
    })
  }

  /** Moves the marks to where their targets are now. Everything is measured before anything is written. */
  place(names: LayerName[] = ['all', 'pointed']): void {
    const origin = this.sheet.getBoundingClientRect()
    const px = (length: number) => `${Math.round((length * SHEET_WIDTH) / origin.width)}px`
    const ruler = new Ruler(this.document)
    const measured = names.flatMap((name) =>
      this.layers[name].marks.map((drawn) => ({ name, drawn, box: ruler.boxAround(drawn.mark.targets) })),
    )
    for (const { name, drawn, box } of measured) {
      const place =
        box &&
        `left:${px(box.left - origin.left)};top:${px(box.top - origin.top)};` +
          `width:${px(box.right - box.left)};height:${px(box.bottom - box.top)}`
      if (place === drawn.place) continue
      if (!place) drawn.element.remove()
      else {
        drawn.element.style.cssText = drawn.mark.colour ? `${place};--colour:${drawn.mark.colour}` : place
        if (!drawn.place) this.layers[name].element.append(drawn.element)
      }
      drawn.place = place
    }
  }

  remove(): void {
    this.host.remove()
  }

  private box(className: string): HTMLElement {
    return Object.assign(this.create('div'), { className })
  }

  private create(tag: string): HTMLElement {
    return this.document.createElementNS('http://www.w3.org/1999/xhtml', tag)
  }
}
