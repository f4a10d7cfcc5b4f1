import type { Attribute } from '../../schema/attribute.ts'
import type { Control } from '../../schema/control.ts'
import { optionNames } from '../../schema/option-names.ts'
import type { ValueType } from '../../schema/vocabulary.ts'
import type { Part } from '../attributes/group.ts'
import type { PageIndex } from '../page-index.ts'

/** A form's controls by their positions in the snapshot. */
export type Controls = ReadonlyMap<number, Control>

/** The texts that these parts offer, and those chosen at the start. */
export function choicesOf(parts: Part[], controls: Controls, page: PageIndex): { all: string[]; chosen: string[] } {
  const all: string[] = []
  const chosen: string[] = []
  parts.forEach(({ field, label }) => {
    const control = controls.get(field.position) as Control
    const names = optionNames(control.options ?? [])
    control.options?.forEach(({ prompt, selected }, at) => {
      const text = names[at] as string
      if (prompt || text === '') return
      all.push(text)
      if (selected) chosen.push(text)
    })
    const text = label && (control.type === 'radio' || control.type === 'checkbox') && control.label
    if (!text || page.phrase(text).is('any')) return
    all.push(text)
    if (control.checked) chosen.push(text)
  })
  return { all: parts.length > 1 ? Array.from(new Set(all)) : all, chosen }
}

/** The bounds that the controls declare, or else the least and greatest of a list of numbers. */
export function rangeOf(parts: Part[], values: string[], type: ValueType): Attribute['range'] {
  const low = parts[0]?.field.control.range
  const high = parts.at(-1)?.field.control.range
  if (low || high) return { ...low, ...(high?.max !== undefined && { max: high.max }) }
  if ((type !== 'number' && type !== 'money') || values.length === 0 || values.length > 1000) return undefined
  const numbers = values.map((text) => Number(/^\D{0,3}(\d+(?:,\d{3})*)$/.exec(text)?.[1]?.replaceAll(',', '')))
  return numbers.some(Number.isNaN) ? undefined : { min: Math.min(...numbers), max: Math.max(...numbers) }
}
