import { isButton, isChoice } from '../../extract/control-types.ts'
import { all, attributeOf, closest, referenced } from './dom.ts'
import type { Sight } from './drawn.ts'
import { type Found, isField } from './find-controls.ts'
import type { FlatTree } from './flat-tree.ts'
import { standInFor } from './stand-ins.ts'

const INNER_CONTROLS = 'input,select,textarea,button,[role]'

function see(control: Found, sight: Sight, tree: FlatTree): void {
  const box = sight.boxOf(control.element, control.scope)
  const standIn = box ? { element: control.element, box } : control.native && standInFor(control, sight, tree)
  if (!standIn) return
  control.drawn = standIn.element
  control.box = standIn.box
}

function absorb(control: Found | undefined): void {
  if (!control) return
  control.absorbed = true
  control.drawn = undefined
  control.box = undefined
}

/** Decides which controls are drawn, and leaves one control for each widget. */
export function seeControls(controls: Found[], sight: Sight, tree: FlatTree): void {
  const byElement = new Map(controls.map((control) => [control.element, control]))
  const within = (element: Element): Found[] =>
    [element, ...all(element, INNER_CONTROLS)].flatMap((inner) => byElement.get(inner) ?? [])

  // A button outside any form matters only if a field turns out to be near it.
  for (const control of controls)
    if (isField(control) || (isButton(control.type) && control.owner)) see(control, sight, tree)

  for (const control of controls) {
    const { element, drawn, type, native, scope } = control
    if (!drawn || !isField(control)) continue
    if (type === 'select' && drawn !== element) {
      for (const part of within(drawn)) if (part !== control) absorb(part)
    } else if (!native) {
      // <div role=combobox><input></div> and <li role=checkbox><input type=checkbox>: the native one is the control.
      const inner = within(element).find((part) => part.native && isField(part) && part.drawn)
      if (inner) inner.labels.push(...control.labels)
      if (inner) absorb(control)
    } else if (isChoice(type) && drawn !== element) {
      for (const part of within(drawn)) if (!part.native) absorb(part)
    }
    if (attributeOf(element, 'aria-expanded') !== 'true' && attributeOf(drawn, 'aria-expanded') !== 'true') continue
    for (const list of ['aria-controls', 'aria-owns'].flatMap((name) => referenced(element, name, scope.root))) {
      for (const part of within(list)) if (part !== control && part.type === 'listbox') absorb(part)
    }
  }
  for (const control of controls) if (control.drawn && isPickerPart(control)) absorb(control)
}

// The month and year controls of an open calendar. They have no name, since they are never sent.
function isPickerPart({ element, type }: Found): boolean {
  if ((type !== 'select' && type !== 'number') || attributeOf(element, 'name')) return false
  return closest(element, '[class*=calendar],[class*=datepicker-header],[class*=picker-panel]') !== null
}
