import type { Snapshot } from '../../extract/snapshot.ts'
import type { Found } from './find-controls.ts'
import type { Run } from './text-runs.ts'

/** A snapshot, with the live control and text behind each of its own. */
export interface Capture {
  snapshot: Snapshot
  controls: Found[]
  runs: Run[]
}
