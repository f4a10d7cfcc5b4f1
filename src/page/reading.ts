import type { ExtractionSettings } from '../extract/extract.ts'
import type { PageSchema } from '../schema/page-schema.ts'
import type { MenuItems } from './capture/menus/menu-items.ts'
import type { ScopeOptions, UnreadFrame } from './capture/scopes.ts'

export interface ReadOptions extends ExtractionSettings, ScopeOptions {
  /** The address that the schema reports, for a saved page that is shown under another. */
  url?: string
  /** What was typed in frames of the page that are read on their own. Its echoes are cut here too. */
  typedElsewhere?: string[]
  /** What closed lists offered while they were open, by their control or face. */
  opened?: Map<Element, MenuItems>
}

/** A schema with the way back from it to the live page. Nothing in the page refers to it. */
export interface Reading {
  schema: PageSchema
  unreadFrames: UnreadFrame[]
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
