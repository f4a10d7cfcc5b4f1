import {
  all,
  attributeOf,
  ELEMENT,
  firstChildOf,
  nextSiblingOf,
  nodeTypeOf,
  referenced,
  TEXT,
  tagOf,
  tidy,
} from './dom.ts'
import type { Found } from './find-controls.ts'
import type { Scope } from './scopes.ts'

/** Notes on each control the elements that the markup says name it. */
export function linkLabels(scope: Scope, controls: Found[]): void {
  const byElement = new Map(controls.map((control) => [control.element, control]))
  for (const control of controls) {
    const labels = referenced(control.element, 'aria-labelledby', scope.root)
    control.labels = labels.filter((label) => label !== control.element)
  }
  // Asking each control for its `labels` would scan the document each time.
  for (const label of all(scope.root, 'label')) {
    const control = byElement.get((label as HTMLLabelElement).control as Element)
    if (control && !control.labels.includes(label)) control.labels.push(label)
  }
}

const NO_NAME = /^(select|textarea|script|style|svg|button|datalist)$/
const DEEPEST = 12

/** The text in an element, without that of the controls in it. */
export function nameIn(element: Element, depth = 0): string {
  let name = ''
  for (let child = firstChildOf(element); child && name.length < 400; child = nextSiblingOf(child)) {
    const type = nodeTypeOf(child)
    if (type === TEXT) name += (child as Text).data
    else if (type === ELEMENT && depth < DEEPEST) {
      const inner = child as Element
      const tag = tagOf(inner)
      if (tag === 'img') name += ` ${attributeOf(inner, 'alt') ?? ''} `
      else if (!NO_NAME.test(tag) && attributeOf(inner, 'role') !== 'combobox') name += nameIn(inner, depth + 1)
    }
  }
  return depth ? name : tidy(name)
}
