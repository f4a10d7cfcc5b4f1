import { gapX, gapY, height, type Rect } from '../../extract/geometry.ts'
import type { SnapshotNode } from '../../extract/snapshot.ts'
import { isChoice } from '../../schema/control-types.ts'
import { attributeOf, contains, ELEMENT, firstElementOf, nodeTypeOf, rectOf, referenced, tagOf, tidy } from './dom.ts'
import { pageRectOf, type Sight } from './drawn.ts'
import type { Found } from './find-controls.ts'
import { contextIn, type GatherContext, Gatherer, type Leaf, type TextContext } from './gather.ts'
import type { ControlsWithin } from './mark-ancestors.ts'
import { namesIn } from './names.ts'
import { continues, extend, type Run, RunReader } from './text-runs.ts'
import { foldedRuns } from './widgets/folds.ts'

const REACH_X = 420
/** A row's caption may stand far off, with a list of links between it and the boxes. */
const REACH_IN_LINE = 1000
const REACH_Y = 130
const COMPACT = 500
const MOST_TEXTS = 80
const MOST_MISSES = 3
const HEADING_REACH = 80

interface Visit {
  node: number
  mark: ControlsWithin
  context: TextContext
  children: Node[]
  at: number
  previous: ControlsWithin | undefined
}

const isNear = (rect: Rect, mark: ControlsWithin | undefined, reach: number): boolean =>
  mark !== undefined &&
  gapY(rect, mark.rect) < reach &&
  gapX(rect, mark.rect) <
    (gapY(rect, mark.rect) < 0 && rect.right < mark.rect.left && mark.open ? REACH_IN_LINE : REACH_X)

/** Whether a child is drawn too far from the controls beside it to hold a label. */
function isFar(child: Node, { mark, previous, context }: Visit, next: ControlsWithin | undefined): boolean {
  // Plain text costs as much to measure as to read.
  if (nodeTypeOf(child) !== ELEMENT || (mark.open && mark.fields < 4 && !firstElementOf(child as Element))) return false
  const rect = pageRectOf(rectOf(child as Element), context.scope)
  if (rect.right <= 0 || (rect.right === rect.left && rect.bottom === rect.top)) return false
  if (!mark.open) return !isNear(rect, next, HEADING_REACH)
  return !(
    isNear(rect, next, REACH_Y) ||
    isNear(rect, previous, REACH_Y) ||
    (height(mark.rect) < COMPACT && isNear(rect, mark, REACH_Y))
  )
}

function groupName(element: Element, role: string, tag: string, { scope }: TextContext): string {
  if (!role && tag !== 'fieldset' && tag !== 'form') return ''
  return namesIn(referenced(element, 'aria-labelledby', scope.root)) || tidy(attributeOf(element, 'aria-label'))
}

/**
 * Goes down the ancestors of the drawn controls in order, and reads the texts and buttons that stand near them.
 * It keeps a stack of its own, since pages can nest deeper than calls can.
 */
export class Walk {
  readonly nodes: SnapshotNode[] = []
  readonly runs: Run[] = []
  /** Buttons that only their place showed to be buttons. */
  readonly buttons: Found[] = []
  private order = 0
  private readonly reader: RunReader
  private readonly marks: Map<Node, ControlsWithin>
  private readonly around: GatherContext
  private readonly sight: Sight

  constructor(marks: Map<Node, ControlsWithin>, around: GatherContext, sight: Sight) {
    this.marks = marks
    this.around = around
    this.sight = sight
    this.reader = new RunReader(sight)
  }

  from(root: Element, outer: TextContext): void {
    const rootMark = this.marks.get(root)
    const stack = rootMark ? [this.open(root, rootMark, -1, outer)] : []
    for (let visit = stack.at(-1); visit; visit = stack.at(-1)) {
      const { children, node, context } = visit
      let end = visit.at
      let next: ControlsWithin | undefined
      for (; end < children.length; end++) {
        next = this.marks.get(children[end] as Node)
        if (next) break
      }
      if (end > visit.at) this.readBetween(visit, end, next)
      visit.at = end + 1
      visit.previous = next
      if (!next) {
        ;(this.nodes[node] as SnapshotNode).last = this.order - 1
        stack.pop()
      } else if (next.control) this.place(next.control, children[end] as Element, node, context)
      else stack.push(this.open(children[end] as Element, next, node, context))
    }
  }

  /** The snapshot's node for an element that holds a drawn control. */
  nodeOf(element: Element): number | undefined {
    return this.marks.get(element)?.node
  }

  private open(element: Element, mark: ControlsWithin, parent: number, outer: TextContext): Visit {
    const tag = tagOf(element)
    const role = attributeOf(element, 'role') ?? ''
    const node = this.nodes.length
    this.nodes.push({
      parent,
      tag,
      role,
      name: groupName(element, role, tag, outer),
      first: this.order,
      last: this.order,
    })
    mark.node = node
    const context = contextIn(element, tag, outer, this.around)
    context.amongControls = tag !== 'label'
    return { node, mark, context, children: this.around.tree.childrenOf(element), at: 0, previous: undefined }
  }

  private place(control: Found, element: Element, node: number, outer: TextContext): void {
    const unfolded = control.fold ? foldedRuns(control, outer) : []
    const own = unfolded.pop()
    for (const caption of unfolded) this.addRun(caption, undefined, false, node)
    control.placed = { order: this.order++, node, rect: control.rect as Rect }
    if (own) {
      this.addRun(own, undefined, false, node)
      return
    }
    const choice = isChoice(control.type) && !control.native
    if (!choice && control.type !== 'combobox' && element === control.element) return
    const context = contextIn(element, tagOf(element), outer, this.around)
    const gatherer = new Gatherer(this.around, false, 4)
    gatherer.addChildren(
      element,
      choice ? { ...context, tag: 'label', names: [control] } : { ...context, shownBy: control },
    )
    this.emit(gatherer.leaves, node)
  }

  /** Reads from both ends of the stretch of children that hold no control. */
  private readBetween(visit: Visit, end: number, next: ControlsWithin | undefined): void {
    const { children, at, mark, previous, context, node } = visit
    const folded = (next ?? previous)?.foldedIn
    if (folded && contains(folded, context.parent)) return
    if ((mark.fields === 0 && context.tag !== 'label') || !(mark.open || next)) return
    // Outside every <form> there is only a heading or a stray label to find.
    const budget = mark.open ? Math.min(MOST_TEXTS, 4 + 2 * mark.fields) : 2
    const mostMisses = mark.open ? MOST_MISSES : 1
    const before = new Gatherer(this.around, true, next ? budget : 0)
    let stop = end
    for (let misses = 0; stop > at && before.budget > 0 && misses < mostMisses; stop--) {
      const child = children[stop - 1] as Node
      if (isFar(child, visit, next)) misses++
      else before.add(child, context)
    }
    let leaves = before.leaves.reverse()
    if (stop > at && previous && mark.open) {
      const after = new Gatherer(this.around, false, budget)
      for (let index = at, misses = 0; index < stop && after.budget > 0 && misses < mostMisses; index++) {
        const child = children[index] as Node
        if (isFar(child, visit, next)) misses++
        else after.add(child, context)
      }
      leaves = after.leaves.concat(leaves)
    }
    if (leaves.length) this.emit(leaves, node, previous?.control !== undefined, next?.control !== undefined)
  }

  private emit(leaves: Leaf[], node: number, afterControl = false, beforeControl = false): void {
    let last: Run | undefined
    let afterBreak = false
    for (let at = 0, count = leaves.length; at < count; at++) {
      const leaf = leaves[at] as Leaf
      if (leaf.kind === 'break') afterBreak = true
      else if (leaf.kind === 'button') {
        this.placeButton(leaf.control, node)
        last = undefined
      } else {
        const place = { after: afterControl && at === 0, before: beforeControl && at === count - 1 }
        const runs =
          leaf.kind === 'text'
            ? this.reader.ofText(leaf.node, leaf.context, place)
            : this.reader.ofImage(leaf.node, leaf.context)
        for (let next = 0; next < runs.length; next++) {
          last = this.addRun(runs[next] as Run, last, afterBreak, node)
          afterBreak = false
        }
      }
    }
  }

  /** Returns the run that it became, or a part of. */
  private addRun(run: Run, last: Run | undefined, afterBreak: boolean, node: number): Run {
    if (last && continues(last, run, afterBreak)) {
      extend(last, run)
      return last
    }
    run.order = this.order++
    run.node = node
    this.runs.push(run)
    return run
  }

  private placeButton(control: Found, node: number): void {
    const rect = this.sight.rectOf(control.element, control.scope)
    if (!rect) return
    control.drawn = control.element
    control.placed = { order: this.order++, node, rect }
    if (!control.native) this.buttons.push(control)
  }
}
