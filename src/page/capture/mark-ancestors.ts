import { type Rect, union } from '../../extract/geometry.ts'
import { tagOf } from './dom.ts'
import { type Found, isField, isReplaced } from './find-controls.ts'
import type { FlatTree } from './flat-tree.ts'

/** What an element holds of the drawn controls. */
export interface ControlsWithin {
  rect: Rect
  fields: number
  /** Whether some field in it has no <form> in it around that field. */
  open: boolean
  /** The control that is drawn at this very element. */
  control: Found | undefined
  /** What hides its first control, if that is an option of a folded facet. */
  foldedIn: Element | undefined
  isForm: boolean
  outer: ControlsWithin | undefined
  /** Its place among the snapshot's nodes, once the walk has entered it. */
  node: number | undefined
}

/** The element at which a drawn control takes its place in the flat tree. */
const anchorOf = (control: Found): Element => (isReplaced(control) && control.drawn) || control.element

function newMark(rect: Rect, control: Found | undefined, isForm: boolean): ControlsWithin {
  const open = control !== undefined && isField(control)
  return {
    rect,
    fields: open ? 1 : 0,
    open,
    control,
    foldedIn: control?.fold?.panel,
    isForm,
    outer: undefined,
    node: undefined,
  }
}

/** Marks the drawn controls and their ancestors, which are the only elements that the walk enters. */
export function markAncestors(controls: Found[], tree: FlatTree): Map<Node, ControlsWithin> {
  const marks = new Map<Node, ControlsWithin>()
  const parentsFirst: ControlsWithin[] = []
  controls.forEach((control) => {
    const { rect } = control
    if (!rect) return
    const own = anchorOf(control)
    const anchor = own !== control.element && marks.has(own) ? control.element : own
    if (marks.has(anchor)) return
    let inner = newMark(rect, control, false)
    marks.set(anchor, inner)
    const chain = [inner]
    for (let at = tree.parentOf(anchor); at; at = tree.parentOf(at)) {
      inner.outer = marks.get(at)
      if (inner.outer) break
      inner.outer = newMark(rect, undefined, tagOf(at) === 'form')
      inner = inner.outer
      inner.foldedIn = control.fold?.panel
      marks.set(at, inner)
      chain.push(inner)
    }
    while (chain.length) parentsFirst.push(chain.pop() as ControlsWithin)
  })
  for (let at = parentsFirst.length - 1; at >= 0; at--) {
    const { rect, fields, open, isForm, outer } = parentsFirst[at] as ControlsWithin
    if (!outer) continue
    if (outer.rect !== rect) outer.rect = union(outer.rect, rect)
    outer.fields += fields
    outer.open ||= open && !isForm
  }
  return marks
}
