import type { Submission } from '../../schema/submission.ts'
import type { Site } from '../../schema/unified-interface.ts'
import type { Ask } from './ask.ts'
import type { PlanReason } from './reasons.ts'

export type Setting =
  /** For a box that only its calendar can fill, `day` is the same date in ISO 8601. `lastDay` makes it a range. */
  | { text: string; day?: string; lastDay?: string }
  | { checked: boolean }
  | { options: { text: string; value: string }[] }
  /** Options that a script has yet to load, each with the spellings that would do. */
  | { awaited: string[][] }

/** What to set, by control id. Every other control stays as the page starts. */
export type Settings = Record<string, Setting>

export type Outcome = 'exact' | 'approximated' | 'dropped'

export interface PlannedCondition {
  key: string
  label: string
  asked: string
  outcome: Outcome
  /** What the site's form will show. */
  sent?: string
  /** The ids of the controls that it sets. */
  controls?: string[]
  /** Why it is not exact. */
  reasons: PlanReason[]
  /** After a run: where the result page showed it to be in force. */
  confirmed?: Confirmation[]
  /** Once the site has answered: how many of its rows this condition removed here, and how many do not show its field. */
  applied?: { removed: number; unread: number }
}

/** The page's address, the request that fetched the rows, the form's control, a marked link, or every row. */
export type Confirmation = 'address' | 'request' | 'control' | 'link' | 'rows'

/** A condition that nobody asked for, and that is sent because the form starts with it. */
export type Preset = Required<Pick<PlannedCondition, 'key' | 'label' | 'sent'>>

export interface Plan {
  conditions: PlannedCondition[]
  /** What each condition asks, by its key, so that rows can be checked against it. */
  asks: Record<string, Omit<Ask, 'spellingsOf'>>
  presets: Preset[]
  settings: Settings
  /** The form's own way, or `browser` when a setting needs the page's scripts. */
  replay: Submission['replay']
  /** The labels of attributes that the site demands and that have no value. */
  missing: string[]
}

export interface SitePlan {
  site: Site
  plan: Plan
}
