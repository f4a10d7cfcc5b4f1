import type { Field, Scene } from '../layout/scene.ts'
import type { SnapshotControl } from '../snapshot.ts'

/**
 * The undrawn inputs that carry a widget's value, by the field that they serve. Such an input stands in an element
 * with that one field, or right beside it, and the field itself sends nothing.
 */
export function findCarriers({ fields, page }: Scene, undrawnIn: Map<number, number[]>): Map<Field, number> {
  const carriers = new Map<Field, number>()
  const used = new Set<number>()
  for (const field of fields) {
    if (field.control.name !== null && field.control.native) continue
    const beside = (position: number): boolean => Math.abs(position - field.position) === 1
    for (let node = field.node, steps = 0; node >= 0 && steps < 4; node = page.node(node).parent, steps++) {
      const alone = page.fieldsIn(node) === 1 && page.node(node).tag !== 'form'
      const carrier = undrawnIn.get(node)?.find((position) => {
        const { token, name } = page.snapshot.controls[position] as SnapshotControl
        return !token && name !== null && !used.has(position) && (alone || (steps === 0 && beside(position)))
      })
      if (carrier !== undefined) {
        carriers.set(field, carrier)
        used.add(carrier)
      }
      if (carrier !== undefined || !alone) break
    }
  }
  return carriers
}
