import type { PageSchema } from '../schema/page-schema.ts'
import type { Method } from '../schema/vocabulary.ts'

export interface ReadOptions {
  method?: Method
  /** Positions of forms to take for search forms, whatever the classifier says. */
  searchForms?: number[]
  /** The address that the schema reports, for a saved page that is shown under another. */
  url?: string
  /** Only an extension can look into closed shadow roots. */
  shadowRootOf?: (host: Element) => ShadowRoot | null
}

/** A schema with the way back from it to the live page. Nothing in the page refers to it. */
export interface Reading {
  schema: PageSchema
  /** The control itself. */
  elementOf(controlId: string): Element | undefined
  /** What a person sees of it: the widget that stands for it, else the control. */
  drawnElementOf(controlId: string): Element | undefined
  /** Where the labels of an attribute and of its controls are drawn. */
  labelsOf(form: number, attribute: number): Range[]
}
