import type { FillJob, FillProblem } from './job.ts'
import type { LiveControl } from './locate.ts'

/** A script may replace a control, so it is asked for each time. */
export type Live = () => LiveControl

/** The control shows the value, another one, or none that anybody gave it; or it does not tell. */
export type State = 'held' | 'lost' | 'unset' | 'unknown'

export type FillFailure = Omit<FillProblem, 'label'>

export type Manner = Pick<FillJob, 'patienceMs' | 'searching'>

/** One setting's way into a control, and back out. */
export interface Setter {
  /** Touches nothing. */
  state(): State
  /** On the second try, plain means have failed once. */
  set(isSecondTry: boolean): Promise<FillFailure | undefined>
  /** The setter of what the control holds now, for taking this setting back later. */
  reversal(): Reversal
  /** The focus passes straight from box to box, or a picker of two dates would discard the first. */
  keepsFocus?: boolean
}

export type Reversal = Pick<Setter, 'state' | 'set'>

export const heldIf = (holds: boolean | undefined): State => (holds ? 'held' : 'unset')

/** Tells whether a script has filled the control's hidden fields anew since this call. */
export function watchCarriers(live: Live): () => boolean {
  const carried = () => JSON.stringify(live().carriers.map(({ value }) => value))
  const before = carried()
  return () => carried() !== before
}
