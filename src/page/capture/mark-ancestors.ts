import { union } from '../../extract/geometry.ts'
import type { Box } from '../../extract/snapshot.ts'
import { type Found, isField } from './find-controls.ts'
import type { FlatTree } from './flat-tree.ts'

/** What an element holds of the drawn controls. */
export interface Mark {
  box: Box
  fields: number
  /** Whether some field in it has no <form> in it around that field. */
  open: boolean
  /** The control that is drawn at this very element. */
  control?: Found
}

/** The element at which a drawn control takes its place in the flat tree. */
const anchorOf = ({ type, element, drawn }: Found): Element => (type === 'select' && drawn ? drawn : element)

/** Marks the drawn controls and their ancestors, which are the only elements that the walk enters. */
export function markAncestors(controls: Found[], tree: FlatTree): Map<Node, Mark> {
  const marks = new Map<Node, Mark>()
  const childrenFirst: Element[][] = []
  for (const control of controls) {
    const { box } = control
    if (!box) continue
    const anchor = marks.has(anchorOf(control)) ? control.element : anchorOf(control)
    if (marks.has(anchor)) continue
    const fields = Number(isField(control))
    marks.set(anchor, { box, fields, open: fields > 0, control })
    const chain = [anchor]
    for (let at = tree.parentOf(anchor); at && !marks.has(at); at = tree.parentOf(at)) {
      marks.set(at, { box, fields: 0, open: false })
      chain.push(at)
    }
    childrenFirst.push(chain)
  }
  // A later chain hangs from an earlier one, so going back through them sums each element before its parent.
  for (const chain of childrenFirst.reverse()) {
    for (const element of chain) {
      const mark = marks.get(element) as Mark
      const parent = tree.parentOf(element)
      const outer = parent && marks.get(parent)
      if (!outer) continue
      outer.box = union(outer.box, mark.box)
      outer.fields += mark.fields
      outer.open ||= mark.open && element.localName !== 'form'
    }
  }
  return marks
}
