import type { Attribute } from '../../schema/attribute.ts'
import type { Form } from '../../schema/page-schema.ts'

/** What is known of an attribute. Everything but the label may be missing. */
export interface Clues extends Partial<Pick<Attribute, 'type' | 'role' | 'values' | 'fields' | 'group' | 'hint'>> {
  label: string | null
  /** The name of the control that holds its value. */
  name?: string | null | undefined
  default?: string[] | undefined
}

export function cluesOf({ attributes, controls }: Pick<Form, 'attributes' | 'controls'>): Clues[] {
  const names = new Map<string | undefined, string | null>()
  controls.forEach(({ id, name }) => {
    names.set(id, name)
  })
  return attributes.map(({ label, type, role, values, fields, group, hint, default: chosen, members, controls }) => {
    const holder = members.find(({ duty }) => duty === 'value' || duty === 'min' || duty === 'max')
    const name = names.get(holder?.control ?? controls[0])
    return { label, type, role, values, fields, group, hint, default: chosen, name }
  })
}

/** A few items from all along a list, so that 100,000 options cost no more than ten. */
export function sample<Item>(items: readonly Item[], size: number): readonly Item[] {
  if (items.length <= size) return items
  return Array.from({ length: size }, (_, at) => items[Math.floor((at * items.length) / size)] as Item)
}
