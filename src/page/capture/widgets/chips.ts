import { isRemoval } from '../../../language/cues/prompts.ts'
import { attributeOf, contains, first, matches, parentOf, rectOf, textOf } from '../dom.ts'
import { absorb, type Found, newFound, opensPopup } from '../find-controls.ts'
import { nameIn, nameWithout } from '../names.ts'
import type { WidgetContext } from './context.ts'
import { isFilled } from './paint.ts'

/** The type under which a chip stands among the controls, so that the walk passes over it. */
export const CHIP = 'chip'

export const CROSS = /[×✕✖⨯]$/

const NO_CHIP = 'label,legend,input,select,textarea,h1,h2,h3,h4,h5,h6'
const LARGEST = { width: 360, height: 48 }

const chipOf = (element: Element, { scope }: Found): Found => absorb(newFound(element, scope, CHIP))

function showsCross(element: Element): boolean {
  const text = textOf(element).trim()
  // These words are the cross in icon fonts.
  return (
    text === 'x' || (text.length === 1 && CROSS.test(text)) || (/^(close|cancel|clear)$/.test(text) && !nameIn(element))
  )
}

const removes = (element: Element): boolean =>
  isRemoval(attributeOf(element, 'aria-label') ?? attributeOf(element, 'title') ?? '') ||
  (element.childElementCount < 2 && showsCross(element))

/** The child that removes a chip, if it says so. */
const markOf = ({ firstElementChild, lastElementChild }: Element): Element | undefined =>
  [lastElementChild, firstElementChild].find((child): child is Element => child !== null && removes(child))

/** What may have been typed to make a chip. Its last element may be the end of that, or a mark with words of its own. */
export const typedIn = (chip: Element): string[] =>
  [nameIn(chip), nameWithout(markOf(chip) ?? chip.lastElementChild, chip)]
    .map((text) => text.replace(/^[^:：]{1,20}[:：]/, '').replace(CROSS, ''))
    .filter(Boolean)

const mayBeChip = (element: Element): boolean =>
  !matches(element, NO_CHIP) && !first(element, NO_CHIP) && /[^:：×]$|[^:：]\s*×$/.test(nameIn(element))

/** The values that a box has taken so far, drawn before it in its frame. */
export function chipsIn(frame: Element, box: Found): Found[] {
  const chips: Found[] = []
  const visit = (parent: Element, depth: number): void => {
    for (const child of parent.children) {
      if (child === box.element) return
      const holdsBox = contains(child, box.element)
      const last = child.lastElementChild
      const looksIt = (): boolean =>
        markOf(child) !== undefined || (isFilled(child) && (opensPopup(box) || (last !== null && !nameIn(last))))
      if (!holdsBox && !box.labels.includes(child) && mayBeChip(child) && looksIt()) chips.push(chipOf(child, box))
      else if (depth < 4 && !matches(child, NO_CHIP)) visit(child, depth + 1)
      if (holdsBox) return
    }
  }
  visit(frame, 0)
  return chips
}

/** The conditions in force that a result page lists, each a short text with a button that removes it. */
export function findFilterChips({ controls }: WidgetContext): Found[] {
  const chips: Found[] = []
  controls.forEach((control) => {
    const { type, element, absorbed } = control
    const parent = (type === 'button' || type === 'submit') && !absorbed && removes(element) && parentOf(element)
    if (!parent || parent.children[3] || !mayBeChip(parent)) return
    const { width, height } = rectOf(parent)
    if (width > LARGEST.width || height > LARGEST.height || height === 0) return
    absorb(control)
    chips.push(chipOf(parent, control))
  })
  return chips
}
