import { readDate } from '../language/values/dates.ts'
import { readInterval } from '../language/values/read-interval.ts'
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
  /**
   * How its numbers mark decimals: a language tag, '' if that is unknown, or 'plain' for a program's numbers, as from
   * JSON or a number box.
   */
  notation?: string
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

const TWO_DOTS = /^(?=.*[\d一二两兩三四五六七八九十])(.*?[^.])?\.\.([^.].*)?$/s

/** The ends of a range that is written as `5..20`, `5..` or `..20`. */
export function endsOf(text: string): Pick<Condition, 'min' | 'max'> | undefined {
  const [range, min, max] = TWO_DOTS.exec(text.replace(/[．０-９]/g, (sign) => sign.normalize('NFKC'))) ?? []
  return range === undefined ? undefined : { min, max }
}

/** Whether a text is such a range of numbers or dates, and so no words to look for. */
export function isRangeText(text: string): boolean {
  const ends = endsOf(text)
  return ends !== undefined && [ends.min, ends.max].every((end) => !end || readInterval(end) || readDate(end))
}
