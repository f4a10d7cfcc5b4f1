import {
  all,
  attributeOf,
  contains,
  ELEMENT,
  first,
  firstChildOf,
  nextSiblingOf,
  nodeTypeOf,
  referenced,
  TEXT,
  tagOf,
  textOf,
  tidy,
} from './dom.ts'
import type { Found } from './find-controls.ts'
import type { Scope } from './scopes.ts'

/** Notes on each control the elements that the markup says name it. */
export function linkLabels(controls: Found[], byElement: ReadonlyMap<Element | null, Found>): void {
  const scopes = new Set<Scope>()
  controls.forEach((control) => {
    const { element, type, scope } = control
    scopes.add(scope)
    if (type === 'hidden' || attributeOf(element, 'aria-labelledby') === null) return
    // A widget lists itself, or a part of itself, to have its value read out after its name.
    control.labels = referenced(element, 'aria-labelledby', scope.root).filter((label) => !contains(element, label))
  })
  // Asking each control for its `labels` would scan the document each time.
  for (const { root } of scopes)
    all(root, 'label').forEach((label) => {
      const control = byElement.get((label as HTMLLabelElement).control)
      if (control && !control.labels.includes(label)) control.labels.push(label)
    })
}

const NO_NAME = /^(select|textarea|script|style|svg|button|datalist|output)$/
const HOLDS_VALUE = /^(combobox|listbox|textbox|searchbox|slider|spinbutton)$/
const DEEPEST = 12
const LONGEST = 400

function namePart(node: Node, depth: number): string {
  const type = nodeTypeOf(node)
  if (type === TEXT) return (node as Text).data
  if (type !== ELEMENT || depth > DEEPEST) return ''
  const element = node as Element
  const tag = tagOf(element)
  if (tag === 'img') return ` ${attributeOf(element, 'alt') || (attributeOf(element, 'title') ?? '')} `
  if (NO_NAME.test(tag) || HOLDS_VALUE.test(attributeOf(element, 'role') ?? '')) return ''
  if (attributeOf(element, 'contenteditable') !== null) return ''
  const slotted = tag === 'slot' ? (element as HTMLSlotElement).assignedNodes?.() : undefined
  return slotted?.length ? slotted.map((inner) => namePart(inner, depth + 1)).join('') : nameIn(element, depth)
}

/** The text in an element, without that of the controls in it. */
export function nameIn(element: Element, depth = 0): string {
  let name = ''
  let child = firstChildOf(element)
  for (let left = LONGEST; child && left > 0 && name.length < LONGEST; child = nextSiblingOf(child), left--)
    name += namePart(child, depth + 1)
  return depth ? name : tidy(name)
}

export const namesIn = (labels: Element[]): string =>
  labels.length ? labels.map((label) => nameIn(label)).join(' ') : ''

/** The name that the markup gives to what a label draws, such as stars or a swatch. */
export function pictureNameIn(label: Element): string {
  const picture = first(label, ':is([aria-label],[title],title):not(input)') ?? label
  return tidy(
    tagOf(picture) === 'title' ? textOf(picture) : attributeOf(picture, 'aria-label') || attributeOf(picture, 'title'),
  )
}
