import type { Settings } from '../../query/plan/plan.ts'
import type { Form } from '../../schema/page-schema.ts'

export interface FillJob {
  /** The form as it was saved. */
  form: Form
  settings: Settings
  /** The search button will be pressed next, so the page may submit its search form by itself meanwhile. */
  searching: boolean
  /** How long to wait for a form, or for options, that a script has yet to draw. */
  patienceMs: number
}

export interface FillProblem {
  code:
    | 'form-gone'
    | 'frame-unread'
    | 'control-gone'
    | 'control-renamed'
    | 'option-gone'
    | 'now-required'
    | 'action-moved'
    | 'disabled'
    | 'not-kept'
    | 'not-cleared'
    | 'invalid'
    | 'no-search'
    | 'no-button'
    | 'unsafe'
    | 'sent-apart'
    | 'is-link'
    | 'page-error'
  label?: string
  detail?: string
  /** For an unread frame, how many steps of the saved path lead into it. */
  depth?: number
}

export interface CheckedSetting {
  /** The saved control's id. */
  control: string
  label: string
  /** The name that it has today, if it was found. */
  name?: string | null
  /** Unknown where the page has no such control, or does not show what was searched. */
  verdict: 'held' | 'lost' | 'unknown'
}

/** Starts the job with this id, or says how it ended. It is out of the page's own reach. */
export type FillAgent = (id: string, job: FillJob) => FillProblem[] | 'working'

declare global {
  var formlensFill: FillAgent | undefined
}
