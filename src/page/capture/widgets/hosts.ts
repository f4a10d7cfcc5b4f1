import { attributeOf, closest } from '../dom.ts'
import { isField } from '../find-controls.ts'
import type { Scope } from '../scopes.ts'
import { type WidgetContext, wrappersOf } from './context.ts'

/** A custom element with one field in it is that field: it gives the name, and takes part in the form around it. */
export function adoptHosts({ controls, tree }: WidgetContext): void {
  const inShadow = controls.filter(({ scope }) => scope.outer?.via === 'shadow')
  const fieldCounts = new Map<Scope, number>()
  for (const control of inShadow)
    if (control.drawn && isField(control)) fieldCounts.set(control.scope, (fieldCounts.get(control.scope) ?? 0) + 1)
  for (const control of inShadow) {
    const { scope, type, drawn, owner } = control
    const host = scope.outer?.element as Element
    const fields = fieldCounts.get(scope) ?? 0
    if (isField(control) ? !drawn || fields > 1 : type !== 'submit' || fields > 0) continue
    control.host = host
    const takesPart =
      type === 'submit' ? attributeOf(host, 'type') === type : !control.native || attributeOf(host, 'name')
    if (!owner && takesPart) control.owner = closest(host, 'form') as HTMLFormElement | null
  }
  // <x-radio-group name=format><x-radio role=radio>
  for (const control of inShadow.length ? controls : []) {
    if (control.type !== 'radio' || control.native || !control.drawn) continue
    const group = wrappersOf(control.element, tree, 12).find((at) => tree.rootIn(at) && attributeOf(at, 'name'))
    control.host = group ?? control.host
  }
}
