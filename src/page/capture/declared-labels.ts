import { all, attributeOf, contains, first, matches, previousElementOf, referenced } from './dom.ts'
import type { Found } from './find-controls.ts'
import type { Scope } from './scopes.ts'

/** Copied rows repeat an id, which the browser gives to the first. Each label means the tick in it or just before it. */
function namedBy(label: HTMLLabelElement): Element | null {
  const { control, htmlFor } = label
  const own = htmlFor ? (first(label, 'input') ?? previousElementOf(label)) : null
  const isCopy = own && own !== control && attributeOf(own, 'id') === htmlFor
  return isCopy && matches(own, '[type=checkbox],[type=radio]') ? own : control
}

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
      const control = byElement.get(namedBy(label as HTMLLabelElement))
      if (control && !control.labels.includes(label)) control.labels.push(label)
    })
}
