import { all, rectOf, rootElementOf } from '../capture/dom.ts'
import { Obstacles, placeBadges } from './badges.ts'
import { Covers, type MarkedElement } from './covers.ts'
import { outlineOf, shifted, styleOf } from './mark-style.ts'
import type { Mark, MarkGroup } from './marks.ts'
import { intersection, type ViewportRect } from './rect.ts'
import { Ruler } from './ruler.ts'
import { type LayerName, Sheets } from './sheets.ts'
import { type Stacking, stackingOf } from './stacking.ts'
import { anchorOf, withFrames } from './tree.ts'

interface DrawnMark {
  mark: Mark
  layer: LayerName
  element: HTMLElement
  style?: string
  badge?: ViewportRect
  probedAt: number
}

interface Layer {
  groups: (MarkGroup & { drawn?: DrawnMark[] })[]
  onlyInSight?: boolean
}

interface Measured extends MarkedElement {
  drawn: DrawnMark
  pane: ViewportRect
}

const CONTROLS = 'input, select, textarea, button, [role=button], [role=checkbox], [role=radio], [role=switch]'

/** What a survey may spend on hit tests. The next goes on where it stopped. */
const PROBE_MS = 4

/** Keeps marks on their targets. Everything is measured before anything is written. */
export class Overlay {
  private readonly sheets: Sheets
  private readonly covers = new Covers()
  private readonly layers: Record<LayerName, Layer> = { all: { groups: [] }, pointed: { groups: [] } }
  /** The marks of each group that was near the viewport at the last survey. */
  private near: DrawnMark[][] = []
  private shown = new Set<DrawnMark>()

  constructor(private readonly document: Document) {
    this.sheets = new Sheets(document)
  }

  /** Replaces a layer's marks. They show at the next `survey`. */
  fill(name: LayerName, groups: MarkGroup[], onlyInSight?: boolean): void {
    this.layers[name] = { groups, onlyInSight }
  }

  /** The slow work: which marks are near, what covers them, and where their badges fit. Then it places them. */
  survey(pageChanged = false): void {
    this.sheets.attach()
    const ruler = new Ruler(this.document)
    this.near = [...this.nearIn('all', ruler), ...this.nearIn('pointed', ruler)]
    const groups = this.near.map((marks) => measure(marks, ruler))
    this.fitBadges(groups, ruler)
    if (pageChanged) this.covers.doubt()
    this.probe(groups.flat(), ruler)
    this.write(groups.flat(), ruler)
  }

  /** The quick work, for each frame of a scroll: moves the marks to where their targets are now. */
  place(): void {
    const ruler = new Ruler(this.document)
    this.write(measure(this.near.flat(), ruler), ruler)
  }

  remove(): void {
    this.sheets.remove()
  }

  private nearIn(layer: LayerName, ruler: Ruler): DrawnMark[][] {
    const { groups, onlyInSight } = this.layers[layer]
    const isNear = ({ controls }: MarkGroup) => !onlyInSight || controls.some((it) => ruler.isNearViewport(it))
    return groups.filter(isNear).map((group) => {
      group.drawn ??= group.marks().map((mark) => {
        const element = this.sheets.div(`mark ${mark.kind}`)
        if (mark.tag) element.dataset.tag = mark.tag
        return { mark, layer, element, probedAt: 0 }
      })
      return group.drawn
    })
  }

  private fitBadges(groups: Measured[][], ruler: Ruler): void {
    const root = rootElementOf(this.document)
    if (!root) return
    const { left, top } = rectOf(root)
    const page = { left, top, right: Math.max(ruler.viewport.right, left + root.scrollWidth), bottom: Infinity }
    const fields = groups.flat().filter(({ drawn }) => ['control', 'label'].includes(drawn.mark.kind))
    const unmarked = fields.length > 0 ? all(root, CONTROLS).map(rectOf) : []
    // Each layer has its own, so that a pointed badge lands on the one that is there already.
    for (const inLayer of Map.groupBy(groups, ([first]) => first?.drawn.layer).values()) {
      const obstacles = new Obstacles()
      for (const rect of [...unmarked, ...fields.map((it) => it.rect)]) obstacles.add(rect)
      for (const group of inLayer) {
        const badged = group.flatMap(({ drawn, rect, pane }) => {
          const { kind, tag } = drawn.mark
          return tag ? { drawn, kind, tag, rect: outlineOf(drawn.mark, rect), pane: intersection(pane, page) } : []
        })
        const badges = placeBadges(badged, obstacles)
        for (const [at, { drawn, rect }] of badged.entries())
          drawn.badge = badges[at] && shifted(badges[at], -rect.left, -rect.top)
      }
    }
  }

  private probe(marks: Measured[], ruler: Ruler): void {
    const start = performance.now()
    for (const measured of marks.toSorted((a, b) => a.drawn.probedAt - b.drawn.probedAt)) {
      this.covers.probe(measured, ruler)
      measured.drawn.probedAt = performance.now()
      if (measured.drawn.probedAt - start > PROBE_MS) break
    }
  }

  private write(marks: Measured[], ruler: Ruler): void {
    const stackings = new Map<Element, Stacking>()
    const placed = marks
      .map((measured) => ({
        ...measured,
        covers: this.covers.over(measured, ruler),
        stacking: stackingOf(withFrames(measured.element, this.document).at(-1) ?? null, stackings),
      }))
      .map((it) => ({ ...it, sheet: this.sheets.at(it.stacking) }))
    const origins = this.sheets.origins()

    const shown = new Set<DrawnMark>()
    for (const { drawn, sheet, ...place } of placed) {
      const style = styleOf(drawn.mark, { ...place, badge: drawn.badge }, origins.get(sheet) as ViewportRect)
      if (!style) continue
      if (style !== drawn.style) drawn.element.style.cssText = style
      if (drawn.element.parentNode !== sheet.layers[drawn.layer]) sheet.layers[drawn.layer].append(drawn.element)
      drawn.style = style
      shown.add(drawn)
    }
    for (const drawn of this.shown) if (!shown.has(drawn)) drawn.element.remove()
    this.shown = shown
    this.sheets.tidy()
  }
}

/** Those that can be seen, each with the element that stands for its targets. */
function measure(marks: DrawnMark[], ruler: Ruler): Measured[] {
  return marks.flatMap((drawn) => {
    const { targets } = drawn.mark
    const rect = ruler.rectAround(targets)
    const first = rect && (targets.length > 1 ? targets.find((target) => ruler.rectAround([target])) : targets[0])
    const element = first && anchorOf(first)
    return rect && element ? { drawn, element, rect, pane: ruler.paneOf(element) } : []
  })
}
