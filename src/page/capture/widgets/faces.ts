import { Phrase } from '../../../language/cues/phrase.ts'
import {
  all,
  ELEMENT,
  firstChildOf,
  isRendered,
  matches,
  nextSiblingOf,
  nodeTypeOf,
  parentOf,
  previousElementOf,
  rectOf,
  TEXT,
  tagOf,
  tidy,
} from '../dom.ts'
import { SEEN, type Sight } from '../drawn.ts'
import { isIconName } from '../icon-names.ts'

// A menu, a picker or a folded section has a face, which is drawn, and a panel, which shows when the face is pressed.

export const TALLEST_FACE = 96
const DEEPEST_PANEL = 12
const MOST_NODES = 40
const UNREAD = /^(svg|script|style|select|textarea)$/
const WORDED = /[A-Za-z\d\u00c0-\u1fff\u3040-\ud7af]/

export const OPENER =
  'summary,[aria-expanded],[aria-haspopup]:not([aria-haspopup=false]),[popovertarget],:is([data-toggle],[data-bs-toggle]):is([data-toggle=dropdown],[data-toggle=collapse],[data-bs-toggle=dropdown],[data-bs-toggle=collapse])'

export const isShut = (element: Element, sight: Sight): boolean =>
  isRendered(element, SEEN)
    ? sight.isClipped(element)
    : isRendered(element) || getComputedStyle(element).display !== 'contents'

/** The outermost element around this one that is not drawn. */
export function panelAround(element: Element, sight: Sight): Element | undefined {
  let panel: Element | undefined
  for (let at: Element | null = element, left = DEEPEST_PANEL; at && left > 0; at = parentOf(at), left--) {
    if (!isShut(at, sight)) return panel
    panel = at
  }
  return undefined
}

/** The drawn texts of a face, and none if it has too many parts to be one. */
export function textsIn(face: Element, sight: Sight): Text[] {
  const texts: Text[] = []
  let left = MOST_NODES
  const visit = (parent: Element): void => {
    for (let node = firstChildOf(parent); node && left-- > 0; node = nextSiblingOf(node)) {
      const type = nodeTypeOf(node)
      if (type === TEXT) {
        const { data } = node as Text
        if (WORDED.test(data) && !isIconName(data, parent)) texts.push(node as Text)
      } else if (type === ELEMENT && !UNREAD.test(tagOf(node as Element)) && !isShut(node as Element, sight))
        visit(node as Element)
    }
  }
  visit(face)
  return left > 0 ? texts : []
}

export const wordsIn = (texts: Text[]): string => tidy(texts.map(({ data }) => data).join(' '))

/** What is pressed to show a panel: the drawn element before it, or the one around it. */
export function faceOf(panel: Element, sight: Sight): Element | undefined {
  const parent = parentOf(panel)
  if (!parent) return undefined
  if (tagOf(parent) === 'details') return all(parent, ':scope>summary')[0]
  let before = previousElementOf(panel)
  // An arrow, a backdrop or a button may stand between.
  for (let left = 3; before && left > 0; before = previousElementOf(before), left--) {
    // What follows a box is its suggestions.
    if (matches(before, 'input,select') && !isShut(before, sight)) return undefined
    const words = new Phrase(isShut(before, sight) ? '' : wordsIn(textsIn(before, sight)))
    if (!words.key || words.is('submit') || words.is('reset')) continue
    const isOwn = !previousElementOf(before) || rectOf(parent).height > TALLEST_FACE || !isPointed(parent)
    return rectOf(before).height > TALLEST_FACE ? undefined : isOwn ? before : parent
  }
  if (rectOf(parent).height > TALLEST_FACE) return undefined
  // A wrapper that draws nothing is a part of the panel.
  return textsIn(parent, sight).length ? parent : previousElementOf(panel) ? undefined : faceOf(parent, sight)
}

export const isPointed = (element: Element): boolean => getComputedStyle(element).cursor === 'pointer'
