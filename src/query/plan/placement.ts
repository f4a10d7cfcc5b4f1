import type { Control } from '../../schema/control.ts'
import type { Outcome, Setting } from './plan.ts'
import type { PlanReason, ReasonCode } from './reasons.ts'

/** How a value goes into controls. With no setting it is dropped; with a setting and a reason, approximated. */
export interface Placement {
  settings: [Control, Setting][]
  sent: string[]
  reasons: PlanReason[]
}

export const NOTHING: Placement = { settings: [], sent: [], reasons: [] }

export const because = (code: ReasonCode, detail?: string, other?: string): Placement => ({
  ...NOTHING,
  reasons: [{ code, detail, other }],
})

export const typed = (control: Control, text: string, day?: string): Placement => ({
  settings: [[control, { text, day }]],
  sent: [text],
  reasons: [],
})

export const isPlaced = (placement: Placement): boolean => placement.settings.length > 0

export const joined = (...placements: Placement[]): Placement => ({
  settings: placements.flatMap(({ settings }) => settings),
  sent: placements.flatMap(({ sent }) => sent),
  reasons: placements.flatMap(({ reasons }) => reasons),
})

/** Adds what only makes sense beside a placed value, such as its operator or a caveat. */
export const accompanied = (main: Placement, ...companions: Placement[]): Placement =>
  isPlaced(main) ? joined(main, ...companions) : main

/** The pieces of one value go in together or not at all. */
export const allOrNone = (pieces: Placement[]): Placement =>
  pieces.find((piece) => !isPlaced(piece)) ?? joined(...pieces)

export function outcomeOf(placement: Placement): Outcome {
  if (!isPlaced(placement)) return 'dropped'
  return placement.reasons.length ? 'approximated' : 'exact'
}
