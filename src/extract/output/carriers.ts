import type { Field, Scene } from '../layout/scene.ts'

/** The positions of the undrawn inputs that carry a widget's value, by the field that they serve. */
export function findCarriers({ fields }: Scene, _undrawnIn?: unknown): Map<Field, number> {
  return new Map(
    fields.flatMap((field) => (field.control.carrier === undefined ? [] : [[field, field.control.carrier] as const])),
  )
}
