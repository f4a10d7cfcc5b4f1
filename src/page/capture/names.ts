import { isCount, namesNothing } from '../../language/values/result-count.ts'
import {
  attributeOf,
  countOf,
  ELEMENT,
  first,
  firstChildOf,
  isRendered,
  nextSiblingOf,
  nodeTypeOf,
  parentOf,
  TEXT,
  tagOf,
  textOf,
  tidy,
} from './dom.ts'
import { isCollapsed } from './drawn.ts'
import { isIconName } from './icon-names.ts'

const NO_NAME = /^(select|textarea|script|style|svg|button|datalist|output)$/
const HOLDS_VALUE = /^(combobox|listbox|textbox|searchbox|slider|spinbutton)$/
// Bootstrap's tooltips move the title away.
const NAMING = ['aria-label', 'title', 'data-original-title', 'data-bs-original-title']
const DEEPEST = 12
const LONGEST = 400

/** The options under a facet's caption, while they are folded away. */
const isFoldedList = (element: Element, parent: Element): boolean =>
  element.childElementCount > 1 && isRendered(parent) && (!isRendered(element) || isCollapsed(element))

/** Its words; those and the names of its icons; or only the words that a screen reader speaks. */
type NameScope = 'words' | 'icons' | 'spoken'

function namePart(node: Node, parent: Element, depth: number, scope: NameScope): string {
  const type = nodeTypeOf(node)
  if (type === TEXT) {
    const { data } = node as Text
    return scope !== 'icons' && isIconName(data, parent) ? ' ' : data
  }
  if (type !== ELEMENT || depth > DEEPEST) return ''
  const element = node as Element
  const tag = tagOf(element)
  if (tag === 'img') return ` ${attributeOf(element, 'alt') || (attributeOf(element, 'title') ?? '')} `
  if (NO_NAME.test(tag) || HOLDS_VALUE.test(attributeOf(element, 'role') ?? '')) return ''
  if (attributeOf(element, 'contenteditable') !== null || isFoldedList(element, parent)) return ''
  if (scope === 'spoken' && attributeOf(element, 'aria-hidden') === 'true') return ' '
  const slotted = tag === 'slot' ? (element as HTMLSlotElement).assignedNodes?.() : undefined
  return slotted?.length
    ? slotted.map((inner) => namePart(inner, element, depth + 1, scope)).join('')
    : partsIn(element, depth, scope)
}

function partsIn(element: Element, depth: number, scope: NameScope, leftOut: Node | null = null): string {
  let name = ''
  let child = firstChildOf(element)
  for (let left = LONGEST; child && left > 0 && name.length < LONGEST; child = nextSiblingOf(child), left--)
    if (child !== leftOut) name += namePart(child, element, depth + 1, scope)
  return name
}

/** The text in an element, without that of the controls and icons in it. */
export const nameIn = (element: Element): string => tidy(partsIn(element, 0, 'words'))

export const nameWithout = (child: Node | null, element: Element): string => tidy(partsIn(element, 0, 'words', child))

/** A button without words goes by the name of its icon. */
export const captionIn = (element: Element): string => nameIn(element) || tidy(partsIn(element, 0, 'icons'))

/** A label may say its words twice, once to the eye and once to a screen reader. */
function labelText(label: Element): string {
  const spoken = tidy(partsIn(label, 0, 'spoken'))
  return namesNothing(spoken) || isCount(spoken) ? nameIn(label) : spoken
}

export const namesIn = (labels: Element[]): string => (labels.length ? labels.map(labelText).join(' ') : '')

/** The name that the markup gives to what a label draws, such as stars or a swatch. */
export function pictureNameIn(label: Element): string {
  const picture = first(label, `:is([${NAMING.join('],[')}],title):not(input)`)
  if (picture && tagOf(picture) === 'title') return tidy(textOf(picture))
  const wrapper = parentOf(label)
  const named = [picture, label, wrapper && countOf(wrapper, 'input') === 1 ? wrapper : null]
  return tidy(named.flatMap((part) => NAMING.map((name) => part && attributeOf(part, name))).find(Boolean) ?? '')
}
