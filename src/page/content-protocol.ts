// What the popup and the content script say to each other. They talk over an extension port, which a page cannot reach.
import type { Attribute } from '../schema/attribute.ts'
import type { PathStep } from '../schema/control.ts'
import type { PageSchema } from '../schema/page-schema.ts'
import type { HighlightView } from './highlight/marks.ts'
import type { ReadOptions } from './reading.ts'

export const PORT_NAME = 'formlens-reading'

/** Sent to the background when Esc clears a highlight, and from there to the tab's other frames. */
export const ESCAPE_MESSAGE = 'formlens-escape'

/** Sent to the background when the picking of a label ends. */
export const PICK_MESSAGE = 'formlens-pick'

export interface Picked {
  type: typeof PICK_MESSAGE
  /** Null if it was cancelled. */
  label: string | null
}

export interface PickRequest extends Pick<ReadOptions, 'typedElsewhere'> {
  /** The ids of the controls whose label it is. */
  controls: string[]
  /** The picked text goes between the two parts of the question. */
  wording: Record<
    'language' | 'instruction' | 'noText' | 'private' | 'failed' | 'confirm' | 'cancel' | 'close',
    string
  > & {
    question: [string, string]
  }
}

/** Attributes by their form's position. `texts` are those to mark as labels, where the ones that were read will not do. */
export type CorrectedForms = Record<number, (Attribute & { texts?: string[] | undefined })[]>

export type Choices = Pick<ReadOptions, 'method' | 'searchForms' | 'typedElsewhere'> & {
  /** The script that does so must have been injected. */
  lookInside?: boolean
}

/** The parts of the highlight that stay on the page after the popup closes. */
export interface Toggles {
  attributes: boolean
  layout: boolean
}

export const TOGGLES_OFF: Toggles = { attributes: false, layout: false }

export interface FrameReading {
  schema: PageSchema
  /** For the other frames' `typedElsewhere`. It stays in the popup's memory, and is never shown or stored. */
  typed: string[]
  contentType: string
  /** How many panels and lists were opened for this reading. */
  opened: number
  /** The document is not all there yet. A `loaded` report follows. */
  loading: boolean
  /** What an earlier popup left on. */
  toggles: Toggles
  /** The forms that were taken for search forms, by this popup or by one whose highlight is still on. */
  searchForms: number[]
  /** Where this frame hangs in the tab: see `frameAddress`. */
  address: string
  unreadFrames: { address: string; origin: string; path: PathStep[] }[]
}

export type ContentRequest =
  | { type: 'read'; choices: Choices }
  | { type: 'draw'; view: HighlightView & Toggles }
  | { type: 'correct'; forms: CorrectedForms }
  /** The script that does so must have been injected. */
  | ({ type: 'pick' } & PickRequest)

export type ContentReport =
  | { type: 'read'; reading: FrameReading }
  | { type: 'picking' }
  | { type: 'failed'; message: string }
  | { type: 'loaded' }
  | { type: 'escaped' }
