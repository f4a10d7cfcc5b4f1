import type { Control } from '../../schema/control.ts'
import type { Rect } from '../geometry.ts'

export interface ListItem {
  /** Without its count. Empty if it was withheld. */
  text: string
  /** Whether a count of results stands with it. */
  counted: boolean
  /** Whether it is shown as the one in force. */
  marked: boolean
  /** `plain` shows no sign of taking a click, but stands in what is called a filter. `text` stands among links. */
  kind: 'link' | 'button' | 'clickable' | 'plain' | 'text'
  /** Whether it is named by an attribute, as a swatch or a logo is. */
  pictured: boolean
  /** Whether it holds a list of its own. */
  branches: boolean
}

/** A text before a list, or the name that ARIA gives it. */
export interface ListCaption {
  text: string
  /** `item` is the list's own first item, `face` all that a closed menu shows, and `lead-in` what it shows before its value. */
  tag: 'heading' | 'link' | 'button' | 'text' | 'item' | 'aria' | 'label' | 'face' | 'lead-in'
  rect: Rect
  fontSize: number
  bold: boolean
  /** How many ancestors of the list lie between them, and how many other texts. */
  climbs: number
  skips: number
  /** Whether it is the first text of the element that holds both. */
  leads: boolean
  /** Whether it comes from a block with links or fields of its own. */
  shared: boolean
}

/** How the addresses of a list's links compare. It holds nothing of the addresses themselves. */
export interface AddressFacts {
  /** They differ from each other in the query alone, in one step of the path, in more, in the host; or lead nowhere. */
  differ: 'query' | 'step' | 'path' | 'host' | 'fragment' | 'none'
  /** What the name of the parameter that differs speaks of. */
  parameter: 'search' | 'sort' | 'page' | 'route' | 'other' | 'none'
  /** Whether they lead to the page's own path, or below it. */
  staysOnPage: boolean
  /** Whether they all carry one query or search path, as the links of a result page carry its search. */
  carriesSearch: boolean
  opensTab: boolean
}

/** Items side by side that can be clicked: a filter, a sort bar, or far more often a menu. */
export interface SnapshotList {
  items: ListItem[]
  captions: ListCaption[]
  /** Of a folded list, the box of the heading that it is folded under. */
  rect: Rect
  fontSize: number
  /** Of its first item. */
  itemHeight: number
  /** Whether its first two items share a line. */
  row: boolean
  folded: boolean
  /** Whether it was cut short. */
  incomplete: boolean
  /** What the classes, ids, tags and roles of it and of its ancestors speak of, such as `near filter` or `far footer`. */
  hints: string[]
  addresses: AddressFacts
  /** Of a closed menu, a picker or a slider, whose box is that of its face: what its markup and its face show. */
  menu?: { type: 'combobox' | 'slider'; shape: string; signs: string[] }
}

/** The way back to a list, and what its items send. Only the few lists that are filters need it. */
export interface ListDetails extends Pick<Control, 'selector' | 'path' | 'name'> {
  /** By item. */
  links: { value?: string; url?: string }[]
}

/** By position in the snapshot's lists. */
export type DetailsOf = (list: number) => ListDetails
