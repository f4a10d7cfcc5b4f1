import { attributeOf, contains, matches } from '../../capture/dom.ts'
import { isConnected } from '../tree.ts'
import { byAttribute, type Locator, TrackedElement } from './tracked-element.ts'
import { type Direction, FARTHEST_LABEL, textsFrom, wordingOf } from './tracked-label.ts'

/** Where a control's label stood, and what it said. */
interface SavedLabel {
  node: Text
  wording: string
  direction: Direction
  distance: number
}

/** So many texts, such as a message of error, may come between a control and its label. */
const SLACK = 2

const isTick = (element: Element) => matches(element, 'input[type=radio], input[type=checkbox]')
const choiceOf = (element: Element) => (isTick(element) ? attributeOf(element, 'value') : null)
const byName: Locator = (element) => {
  const name = attributeOf(element, 'name')
  return name && `${name} ${choiceOf(element)}`
}
const byPrompt: Locator = (element) => attributeOf(element, 'aria-label') ?? attributeOf(element, 'placeholder')
// The later classes often tell a state, such as focus.
const byClass: Locator = (element) => attributeOf(element, 'class')?.trim().split(/\s/)[0] ?? ''
const byTag: Locator = () => ''
const LOCATORS = [byName, byAttribute('id'), byPrompt, byClass, byTag]

/** The nearest of an attribute's labels. One inside a widget is left out, since the choice takes its place. */
function labelOf(control: Element, labels: Set<Node>): SavedLabel | undefined {
  const directions: Direction[] = isTick(control) ? ['nextNode', 'previousNode'] : ['previousNode', 'nextNode']
  const walks = directions.map((direction) => ({ direction, texts: textsFrom(control, direction, FARTHEST_LABEL) }))
  for (let distance = 1; labels.size > 0 && distance <= FARTHEST_LABEL; distance++) {
    for (const { direction, texts } of walks) {
      const node: Text | undefined = texts.next().value
      if (node && labels.has(node) && !contains(control, node))
        return { node, wording: wordingOf(node), direction, distance }
    }
  }
  return undefined
}

function standsBy({ wording, direction, distance }: SavedLabel, element: Element): boolean {
  for (const text of textsFrom(element, direction, distance + SLACK)) if (wordingOf(text) === wording) return true
  return false
}

/** `labels` are the first nodes of its attribute's labels. `isSameView` tells whether the page is where it was read. */
export function trackControl(control: Element, labels: Set<Node>, isSameView: () => boolean): TrackedElement {
  const label = labelOf(control, labels)
  const [name, prompt, look] = [byName(control), byPrompt(control), byClass(control)]
  const [id, wasTick] = [attributeOf(control, 'id'), isTick(control)]

  /** A framework may use the very same element for a field of its next view. */
  function isUnchanged(): boolean {
    if (byName(control) !== name) return false
    // A prompt often rotates.
    if (!label) return byPrompt(control) === prompt || !!name || isSameView()
    if (isConnected(label.node)) return wordingOf(label.node) === label.wording
    // A label that lies over its box goes as one types.
    return standsBy(label, control) || matches(control, ':focus-within') || !!(control as HTMLInputElement).value
  }

  function isCopy(element: Element): boolean {
    const isNamedAlike = byName(element) === name
    // Some libraries make up a new name each time.
    if (label) return (isNamedAlike || (isSameView() && !!name === !!byName(element))) && standsBy(label, element)
    if (!isNamedAlike) return false
    if (prompt) return byPrompt(element) === prompt || (!!name && isSameView())
    return isSameView() && (!!name || (!!id && attributeOf(element, 'id') === id) || byClass(element) === look)
  }

  const fits = (element: Element) =>
    isTick(element) === wasTick && (element === control ? isUnchanged() : isCopy(element))
  return new TrackedElement(control, LOCATORS, fits)
}
