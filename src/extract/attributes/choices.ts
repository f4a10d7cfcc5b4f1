import type { Attribute } from '../../schema/attribute.ts'
import type { Control } from '../../schema/control.ts'
import { optionNames } from '../../schema/option-names.ts'
import type { ValueType } from '../../schema/vocabulary.ts'
import type { PageIndex } from '../page-index.ts'

/** A form's controls by their positions in the snapshot. */
export type ControlsByPosition = ReadonlyMap<number, Control>

/** The texts that these controls offer, and those chosen at the start. */
export function choicesOf(controls: Control[], page: Pick<PageIndex, 'phrase'>): { all: string[]; chosen: string[] } {
  const all: string[] = []
  const chosen: string[] = []
  controls.forEach((control) => {
    const names = optionNames(control.options ?? [])
    control.options?.forEach(({ prompt, selected }, at) => {
      const text = names[at] as string
      if (prompt || text === '') return
      all.push(text)
      if (selected) chosen.push(text)
    })
    const text = (control.type === 'radio' || control.type === 'checkbox') && control.label
    if (!text || page.phrase(text).is('any')) return
    all.push(text)
    if (control.checked) chosen.push(text)
  })
  return { all: controls.length > 1 ? Array.from(new Set(all)) : all, chosen }
}

type Range = Attribute['range']

/** The bounds that the first and last controls declare, or else the least and greatest of a list of numbers. */
export function rangeOf(low: Range, high: Range, values: string[], type: ValueType): Range {
  if (low || high) return { ...low, ...(high?.max !== undefined && { max: high.max }) }
  if ((type !== 'number' && type !== 'money') || values.length === 0 || values.length > 1000) return undefined
  const numbers = values.map((text) => Number(/^\D{0,3}(\d+(?:,\d{3})*)$/.exec(text)?.[1]?.replaceAll(',', '')))
  return numbers.some(Number.isNaN) ? undefined : { min: Math.min(...numbers), max: Math.max(...numbers) }
}
