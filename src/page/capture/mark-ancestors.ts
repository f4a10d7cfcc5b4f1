import { union } from '../../extract/geometry.ts'
import type { Box } from '../../extract/snapshot.ts'
import { tagOf } from './dom.ts'
import { type Found, isField } from './find-controls.ts'
import type { FlatTree } from './flat-tree.ts'

/** What an element holds of the drawn controls. */
export interface Mark {
  box: Box
  fields: number
  /** Whether some field in it has no <form> in it around that field. */
  open: boolean
  /** The control that is drawn at this very element. */
  control: Found | undefined
  isForm: boolean
  outer: Mark | undefined
}

/** The element at which a drawn control takes its place in the flat tree. */
const anchorOf = ({ type, element, drawn }: Found): Element => (type === 'select' && drawn ? drawn : element)

/** Marks the drawn controls and their ancestors, which are the only elements that the walk enters. */
export function markAncestors(controls: Found[], tree: FlatTree): Map<Node, Mark> {
  const marks = new Map<Node, Mark>()
  const parentsFirst: Mark[] = []
  controls.forEach((control) => {
    const { box } = control
    if (!box) return
    const anchor = marks.has(anchorOf(control)) ? control.element : anchorOf(control)
    if (marks.has(anchor)) return
    const fields = Number(isField(control))
    let inner: Mark = { box, fields, open: fields > 0, control, isForm: false, outer: undefined }
    marks.set(anchor, inner)
    const chain = [inner]
    for (let at = tree.parentOf(anchor); at; at = tree.parentOf(at)) {
      inner.outer = marks.get(at)
      if (inner.outer) break
      inner.outer = { box, fields: 0, open: false, control: undefined, isForm: tagOf(at) === 'form', outer: undefined }
      inner = inner.outer
      marks.set(at, inner)
      chain.push(inner)
    }
    while (chain.length) parentsFirst.push(chain.pop() as Mark)
  })
  parentsFirst.reverse().forEach(({ box, fields, open, isForm, outer }) => {
    if (!outer) return
    if (outer.box !== box) outer.box = union(outer.box, box)
    outer.fields += fields
    outer.open ||= open && !isForm
  })
  return marks
}
