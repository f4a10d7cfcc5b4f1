import type { ValueType } from '../../schema/vocabulary.ts'
import type { Condition } from '../values.ts'

/** A condition with what its own form says about it. */
export interface Ask extends Condition {
  values: string[]
  notation: string
  type: ValueType
  concept: string | null
  /** The text itself, then what the sites call that value. */
  spellingsOf(value: string): string[]
  /** It was put to this very form, so its numbers are in the form's own terms. */
  direct: boolean
}
