import type { Mark, MarkGroup } from './marks.ts'
import { OVERLAY_STYLE, SHEET_WIDTH } from './overlay-style.ts'
import { type Box, Ruler } from './ruler.ts'

export type LayerName = 'all' | 'pointed'

interface DrawnMark {
  mark: Mark
  element: HTMLElement
  place?: string
}

interface Layer {
  element: HTMLElement
  groups: (MarkGroup & { drawn?: DrawnMark[] })[]
  onlyInSight?: boolean
}

/** A sheet in the top layer that holds the marks. The page's styles and scripts cannot reach into it. */
export class Overlay {
  private readonly host: HTMLElement
  private readonly sheet: HTMLElement
  private readonly layers: Record<LayerName, Layer>

  constructor(private readonly document: Document) {
    this.layers = {
      all: { element: this.box('all'), groups: [] },
      pointed: { element: this.box('pointed'), groups: [] },
    }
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
  fill(name: LayerName, groups: MarkGroup[], onlyInSight?: boolean): void {
    Object.assign(this.layers[name], { groups, onlyInSight }).element.replaceChildren()
  }

  /** Moves the marks to where their targets are now. Everything is measured before anything is written. */
  place(names: LayerName[] = ['all', 'pointed']): void {
    const origin = this.sheet.getBoundingClientRect()
    const px = (length: number) => `${Math.round((length * SHEET_WIDTH) / origin.width)}px`
    const placeOf = ({ left, top, right, bottom }: Box) =>
      `left:${px(left - origin.left)};top:${px(top - origin.top)};width:${px(right - left)};height:${px(bottom - top)}`
    const ruler = new Ruler(this.document)
    const moves: { layer: Layer; drawn: DrawnMark; place?: string }[] = []

    for (const layer of names.map((name) => this.layers[name])) {
      for (const group of layer.groups) {
        const isNear = !layer.onlyInSight || group.controls.some((control) => ruler.isNearViewport(control))
        if (isNear) group.drawn ??= group.marks().map((mark) => this.draw(mark))
        for (const drawn of group.drawn ?? []) {
          const box = isNear ? ruler.boxAround(drawn.mark.targets) : undefined
          const place = box && placeOf(box)
          if (place !== drawn.place) moves.push({ layer, drawn, place })
        }
      }
    }

    for (const { layer, drawn, place } of moves) {
      if (place) drawn.element.style.cssText = drawn.mark.colour ? `${place};--colour:${drawn.mark.colour}` : place
      else drawn.element.remove()
      if (place && !drawn.place) layer.element.append(drawn.element)
      drawn.place = place
    }
  }

  remove(): void {
    this.host.remove()
  }

  private draw(mark: Mark): DrawnMark {
    const element = this.box(`mark ${mark.kind}`)
    if (mark.tag) element.dataset.tag = mark.tag
    return { mark, element }
  }

  private box(className: string): HTMLElement {
    return Object.assign(this.create('div'), { className })
  }

  private create(tag: string): HTMLElement {
    return this.document.createElementNS('http://www.w3.org/1999/xhtml', tag)
  }
}
