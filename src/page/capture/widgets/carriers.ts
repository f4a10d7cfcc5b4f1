import type { Placed, Snapshot, SnapshotControl, SnapshotNode } from '../../../extract/snapshot.ts'
import { nameWords } from '../../../language/words.ts'
import { isButton, isChoice } from '../../../schema/control-types.ts'

const NEIGHBOURS = [1, -1, 2, -2, 3, -3]
const WIDEST_WRAPPER = 4

const isDrawnField = ({ placed, type }: SnapshotControl): boolean => placed !== undefined && !isButton(type)

const sendsNothing = (control: SnapshotControl): boolean =>
  isDrawnField(control) && (!control.native || (control.name === null && !isChoice(control.type)))

/** city_id and cityCode are named after city. */
function isNamedAfter(carrier: SnapshotControl, { name, htmlId }: SnapshotControl): boolean {
  const own = nameWords(`${carrier.name ?? ''} ${carrier.htmlId}`)
  return nameWords(`${name ?? ''} ${htmlId}`).some((word) => word.length > 2 && own.includes(word))
}

/**
 * Notes on each widget the undrawn input that carries its value. Such an input stands in an element with that one
 * field, or right beside it, and the field itself sends nothing.
 */
export function linkCarriers({ controls, nodes }: Snapshot): void {
  if (!controls.some(sendsNothing) || !controls.some(({ within }) => within !== undefined)) return
  const orders = controls.flatMap((control) => (isDrawnField(control) ? (control.placed as Placed).order : []))
  const ranks = new Map(orders.sort((a, b) => a - b).map((order, rank) => [order, rank]))
  const used = new Set<number>()
  controls.forEach((field, position) => {
    if (!sendsNothing(field) || field.carrier !== undefined) return
    const { order, node } = field.placed as Placed
    const rank = ranks.get(order) as number
    const before = orders[rank - (field.thumb === 'max' ? 2 : 1)] ?? -1
    const after = orders[rank + (field.thumb === 'min' ? 2 : 1)] ?? Number.POSITIVE_INFINITY
    const wrappers: number[] = []
    for (let at = node; at >= 0 && wrappers.length < WIDEST_WRAPPER; at = (nodes[at] as SnapshotNode).parent) {
      const { tag, first, last } = nodes[at] as SnapshotNode
      if (tag === 'form' || first <= before || last >= after) break
      wrappers.push(at)
    }
    const steps = field.thumb ? NEIGHBOURS.toSorted((a, b) => a - b) : NEIGHBOURS
    field.carrier = steps
      .map((step) => position + step)
      .find((at) => {
        const input = controls[at]
        if (input?.within === undefined || input.token || used.has(at)) return false
        // A script finds an input without a name by its id or its place.
        if (input.name === null && field.native && !isNamedAfter(input, field)) return false
        if (wrappers.includes(input.within)) return true
        if (input.name === null && !field.native && field.type !== 'slider') return false
        const beside = input.within === node && Math.abs(at - position) === 1
        return beside && (!field.native || field.readonly || field.popup || isNamedAfter(input, field))
      })
    if (field.carrier !== undefined) used.add(field.carrier)
  })
}
