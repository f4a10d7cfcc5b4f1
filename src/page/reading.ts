import type { ExtractionSettings } from '../extract/extract.ts'
import type { PathStep } from '../schema/control.ts'
import type { PageSchema } from '../schema/page-schema.ts'
import type { MenuItems } from './capture/menus/menu-items.ts'

export interface ReadOptions extends ExtractionSettings {
  /** The address that the schema reports, for a saved page that is shown under another. */
  url?: string
  /** What was typed in frames of the page that are read on their own. Its echoes are cut here too. */
  typedElsewhere?: string[]
  /** What closed lists offered while they were open, by their control or face. */
  opened?: Map<Element, MenuItems>
  /** Only an extension can look into closed shadow roots. */
  shadowRootOf?: (host: Element) => ShadowRoot | null
}

/** A schema with the way back from it to the live page. Nothing in the page refers to it. */
export interface Reading {
  schema: PageSchema
  /** The drawn frames that could not be read. Each path ends with the frame itself. */
  unreadFrames: { element: Element; origin: string; path: PathStep[] }[]
  /** What was typed here, without passwords. It is for `typedElsewhere` alone, and must not be kept. */
  typed: string[]
  /** The control itself. */
  elementOf(controlId: string): Element | undefined
  /** What a person sees of it: the widget that stands for it, else the control. */
  drawnElementOf(controlId: string): Element | undefined
  /** Where the labels are drawn: the attribute's own, then its controls'. */
  labelsOf(form: number, attribute: number): Range[]
  /** Of a tracked reading: looks for the drawn elements and labels in the page as it is now. True if any has come or gone. */
  findAgain?: () => boolean
}
