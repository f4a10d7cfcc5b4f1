import { isRendered, rectOf } from '../capture/dom.ts'
import { Covers } from './covers.ts'
import type { MarkGroup } from './marks.ts'
import { encloses, grown, overlaps } from './rect.ts'
import { Ruler } from './ruler.ts'
import { anchorOf } from './tree.ts'

// The middle is clear of all but a header that takes half the window. If the end is no better, the middle will do.
const PLACES = ['center', 'end', 'center'] as const

/** Scrolls only what is out of sight or covered. Where the controls are folded away, it goes to their label. */
export function reveal(groups: MarkGroup[], top: Document): void {
  const targets = groups.flatMap((group) => group.marks()).flatMap((mark) => mark.targets)
  const element = targets.map(anchorOf).find((it) => it && isRendered(it, { checkVisibilityCSS: true }))
  for (const block of PLACES) {
    if (!element || isClear(element, new Ruler(top))) return
    Element.prototype.scrollIntoView.call(element, { block, inline: 'nearest', behavior: 'instant' })
  }
}

function isClear(element: Element, ruler: Ruler): boolean {
  const rect = ruler.rectAround([element])
  const whole = grown(ruler.toTop(rectOf(element), element), -1)
  if (!rect || !encloses(ruler.viewport, whole) || !encloses(ruler.paneOf(element), whole)) return false
  const covers = new Covers()
  covers.probe({ element, rect }, ruler)
  return !covers.over({ element, rect }, ruler).some((cover) => cover.opaque && overlaps(cover.rect, whole))
}
