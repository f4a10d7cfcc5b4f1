import type { Rect } from '../extract/geometry.ts'

/** An element or a text. A text has its parent's box. */
export interface ResultNode extends Rect {
  /** Empty for a text. An `input` that takes no typing goes by its kind: `button`, `checkbox` or `radio`. */
  tag: string
  /** Positions in `nodes`: of its parent, or -1, and of the first node that lies beyond it. */
  parent: number
  end: number
  /** A text starts with what parts it from the one before: a line break, a space or nothing. */
  text: string
  classes: string
  /** What else the markup calls it: its id, role, `rel` and `itemprop`, and "current" or "disabled". */
  names: string
  /** Its `title`, `aria-label` or `alt`, or the value of a button. */
  label: string
  /** As written. A link that has none leads nowhere by itself. */
  href: string
  image: string
  /** Of a text, in pixels. */
  fontSize: number
  isBold: boolean
  isStruck: boolean
  isInline: boolean
  /** It is laid out, but clipped to nothing or moved off the page. */
  isUnseen: boolean
}

/** What a page draws, in order, without anything that a person typed. */
export interface ResultSnapshot {
  url: string
  /** The address that links are relative to. */
  base: string
  language: string
  /** The code of the currency that the markup declares, and the address that it declares for the next page. */
  currency: string
  next: string
  width: number
  nodes: ResultNode[]
}
