import type { Interval } from '../../language/values/read-interval.ts'
import type { Choice } from './choices.ts'
import type { Placement } from './placement.ts'
import type { ValueControls } from './target.ts'

export type Bound = 'min' | 'max' | 'value'

/** One asked value, as an amount on a scale and as it was written. */
export interface ScaleValue {
  amount: number
  text: string
}

/** Numbers, dates and times all lie on a line. A scale puts one kind there, in one site's terms. */
export interface Scale {
  readAsked(text: string): Interval | null
  readChoice(choice: Choice): Interval | null
  /** Writes into a box, or into the pieces of a value. */
  write(slot: ValueControls, mark: ScaleValue, end: Bound): Placement
  /** Whether a neighbour will do for a value that is not offered: 10:00 for 10:10, but no other day. */
  takesNearest: boolean
}
