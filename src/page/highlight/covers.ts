import { openRootOf, tagOf } from '../capture/dom.ts'
import { encloses, grown, hasArea, intersection, overlaps, type ViewportRect } from './rect.ts'
import type { Ruler } from './ruler.ts'
import { lineageOf, rootOf, withFrames } from './tree.ts'

/** What the page paints over a target: a sticky header, a dialog, an open calendar or menu. */
export interface Cover {
  rect: ViewportRect
  /** If not, it dims what is under it, as a dialog's backdrop does. */
  opaque: boolean
}

/** An element, or the one that holds a text, with the box of what is marked. */
export interface MarkedElement {
  element: Element
  rect: ViewportRect
}

const PROBE_SPACING = 120
const LEAST_OPAQUE = 0.75
const LEAST_DIMMING = 0.2
/** How far a control's own icon, button or floating label may stand out of it. */
const ADORNMENT_REACH = 12
/** How far an outline and a badge may stand out of their target. */
const MARK_REACH = 32

/**
 * Finds covers by hit tests, which are too slow for every frame. So they are remembered, with the targets that they
 * lie over, and only measured as the page scrolls.
 */
export class Covers {
  private readonly verdicts = new Map<Element, WeakMap<Element, boolean>>()
  private measured?: { ruler: Ruler; covers: (Cover & MarkedElement)[] }

  /** Looks for new covers over a target. */
  probe(target: MarkedElement, ruler: Ruler): void {
    for (const [x, y] of pointsIn(intersection(target.rect, ruler.viewport))) {
      const painted = elementsOver(target.element, x, y, ruler).filter((it) => opacityOf(it) >= LEAST_DIMMING)
      for (const element of painted) {
        // A calendar is one cover, and its days are no further ones.
        const isPart = lineageOf(element).some((it, at) => at && painted.includes(it) && opacityOf(it) >= LEAST_OPAQUE)
        const rect = isPart ? undefined : ruler.rectAround([element])
        if (!rect || adorns(rect, target.rect)) continue
        this.verdicts.set(element, (this.verdicts.get(element) ?? new WeakMap()).set(target.element, true))
        this.measured = undefined
      }
    }
  }

  /** After a change to the page, what lay under may lie over. */
  doubt(): void {
    for (const cover of this.verdicts.keys()) this.verdicts.set(cover, new WeakMap())
  }

  over(target: MarkedElement, ruler: Ruler): Cover[] {
    const reach = grown(target.rect, MARK_REACH)
    return this.measure(ruler).filter(
      (cover) => overlaps(cover.rect, reach) && !adorns(cover.rect, target.rect) && this.liesOver(cover, target, ruler),
    )
  }

  private liesOver(cover: MarkedElement, target: MarkedElement, ruler: Ruler): boolean {
    const verdicts = this.verdicts.get(cover.element)
    const known = verdicts?.get(target.element)
    if (known !== undefined) return known
    const shared = [cover.rect, target.rect, ruler.viewport].reduce(intersection)
    // Beside the target it can only be in the way of the outline or the badge.
    if (shared.right - shared.left < 2 || shared.bottom - shared.top < 2)
      return !overlaps(grown(cover.rect, -2), target.rect) && floatsBeside(cover.element, target.element)
    const [x, y] = [(shared.left + shared.right) / 2, (shared.top + shared.bottom) / 2]
    const verdict = elementsOver(target.element, x, y, ruler).includes(cover.element)
    verdicts?.set(target.element, verdict)
    return verdict
  }

  private measure(ruler: Ruler): (Cover & MarkedElement)[] {
    if (this.measured?.ruler === ruler) return this.measured.covers
    const covers: (Cover & MarkedElement)[] = []
    for (const element of this.verdicts.keys()) {
      const rect = ruler.rectAround([element])
      const opacity = rect && overlaps(rect, ruler.viewport) ? opacityOf(element) : 0
      if (rect && opacity >= LEAST_DIMMING) covers.push({ element, rect, opaque: opacity >= LEAST_OPAQUE })
      else this.verdicts.delete(element)
    }
    this.measured = { ruler, covers }
    return covers
  }
}

const adorns = (cover: ViewportRect, target: ViewportRect) => encloses(grown(target, ADORNMENT_REACH), cover)

/** The corners of a box, and points between them. */
function pointsIn(rect: ViewportRect): [number, number][] {
  const { left, top, right, bottom } = grown(rect, -1)
  if (!hasArea({ left, top, right, bottom })) return []
  const spread = (from: number, to: number) => {
    const gaps = Math.ceil((to - from) / PROBE_SPACING)
    return Array.from({ length: gaps + 1 }, (_, at) => from + ((to - from) * at) / gaps)
  }
  return spread(left, right).flatMap((x) => spread(top, bottom).map((y): [number, number] => [x, y]))
}

/** The floating elements that are above another at a point of the top viewport, in its document and those around. */
function elementsOver(target: Element, x: number, y: number, ruler: Ruler): Element[] {
  return withFrames(target, ruler.top).flatMap((element) => {
    const unit = ruler.toTop({ left: 0, top: 0, right: 1, bottom: 1 }, element)
    const scale = unit.right - unit.left
    const hitsIn = (root: Node) => hitTest(root, (x - unit.left) / scale, (y - unit.top) / scale)
    const withShadow = (hit: Element): Element[] => {
      const shadow = openRootOf(hit)
      return shadow ? [hit, ...hitsIn(shadow).flatMap((it) => (rootOf(it) === shadow ? withShadow(it) : []))] : [hit]
    }
    const hits = hitsIn(rootOf(element))
    // A floating label lets the pointer through, so the boxes around it tell its depth.
    const lineage = lineageOf(element)
    const depth = hits.findIndex((hit) => lineage.includes(hit))
    const above = hits.slice(0, Math.max(depth, 0)).flatMap(withShadow)
    return above.filter((hit) => floatsBeside(hit, element) && !isFieldUnderLabel(hit, element))
  })
}

function hitTest(root: Node, x: number, y: number): Element[] {
  if (!Number.isFinite(x + y) || !('elementsFromPoint' in root)) return []
  return (root as Document).elementsFromPoint(x, y)
}

const isFieldUnderLabel = (hit: Element, target: Element) =>
  ['input', 'select', 'textarea'].includes(tagOf(hit)) && getComputedStyle(target).pointerEvents === 'none'

/** It is in a box that is out of the flow, and that neither holds the target nor is part of it. */
function floatsBeside(element: Element, target: Element): boolean {
  const [own, targets] = [lineageOf(element), lineageOf(target)]
  const floats = (it: Element) => ['absolute', 'fixed', 'sticky'].includes(getComputedStyle(it).position)
  return !own.includes(target) && own.some((it) => !targets.includes(it) && floats(it))
}

/** How much of what is behind an element it hides, from 0 to 1. */
function opacityOf(element: Element): number {
  const isPicture = ['img', 'video', 'canvas', 'iframe'].includes(tagOf(element))
  const before = getComputedStyle(element, '::before')
  // A header often has its background on a ::before that fills it.
  const isFilled = before.content !== 'none' && before.position === 'absolute' && before.inset === '0px'
  const own = Math.max(fillOf(getComputedStyle(element)), isFilled ? fillOf(before) * Number(before.opacity) : 0)
  if (!own && !isPicture) return 0
  return lineageOf(element).reduce((rest, it) => rest * Number(getComputedStyle(it).opacity), isPicture ? 1 : own)
}

function fillOf({ backgroundColor, backgroundImage, backdropFilter }: CSSStyleDeclaration): number {
  if (backgroundImage !== 'none' || backdropFilter !== 'none') return 1
  const [, alpha = 1] = /(?:^rgba\(.*,|\/) ([\d.]+)\)$/.exec(backgroundColor) ?? []
  return Number(alpha)
}
