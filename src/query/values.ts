import type { Operator } from '../schema/vocabulary.ts'

/**
 * What is asked of one attribute. Everything is text, and blank text asks nothing: options by their text, numbers as
 * typed, dates as 2027-03-09, times as 14:30, and "true" or "false".
 */
export interface Condition {
  /** One value, or several of which any will do. */
  values?: string[]
  min?: string
  max?: string
  operator?: Operator
  /** The unit or ISO 4217 currency of the numbers, where it is not the attribute's own. */
  unit?: string
  /** What to choose in the attribute's field selector. */
  field?: string
}

/** The conditions on a unified interface, by its attributes' keys. */
export type QueryValues = Record<string, Condition>

/** The condition without its blanks, or null if it asks nothing. */
export function withoutBlanks(condition: Condition): Condition | null {
  const values = condition.values?.filter((value) => value.trim()) ?? []
  const min = condition.min?.trim() || undefined
  const max = condition.max?.trim() || undefined
  return values.length || min || max ? { ...condition, values, min, max } : null
}

export function describeCondition({ values = [], min, max }: Condition): string {
  if (min && max) return `${min} – ${max}`
  if (min) return `≥ ${min}`
  return max ? `≤ ${max}` : values.join(', ')
}
