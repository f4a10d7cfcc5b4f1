import type { PackedLists } from '../packed-table.ts'

/** What a word or phrase signals in a form. */
export type Cue =
  // Buttons and kinds of form
  | 'search'
  /** On a button: it narrows results that are there. */
  | 'narrow'
  | 'submit'
  | 'reset'
  | 'signIn'
  | 'subscribe'
  /** Changes something, wherever it stands: "Search and delete". */
  | 'act'
  /** Does so as a button's first word, and is a noun elsewhere: "Email me" against "Search by email". */
  | 'command'
  /** The name of an icon that does so. */
  | 'actIcon'
  /** Speaks of the ticked rows of a list. */
  | 'bulk'
  | 'action'
  /** The label of a checkbox that picks a row, and its name in the markup. */
  | 'rowTick'
  | 'rowId'
  // Prompts and hints
  | 'enter'
  | 'choose'
  | 'any'
  | 'example'
  | 'filler'
  | 'formNoun'
  | 'listNoun'
  | 'required'
  | 'aside'
  // Ranges
  | 'min'
  | 'max'
  | 'between'
  | 'origin'
  | 'journey'
  | 'place'
  // Values
  | 'date'
  | 'dateAlone'
  | 'time'
  | 'partOfDay'
  | 'day'
  | 'month'
  | 'year'
  | 'hour'
  | 'minute'
  | 'money'
  | 'count'
  | 'unit'
  | 'firstName'
  | 'lastName'
  | 'yesNo'
  /** What a switch shows of its state. */
  | 'onOff'
  /** A kind of control, as programmers name it. */
  | 'widget'
  // Match modes and selectors
  | 'contains'
  | 'equals'
  | 'startsWith'
  | 'allWords'
  | 'anyWord'
  | 'phrase'
  | 'within'
  | 'otherMode'
  | 'modeLabel'
  | 'connector'
  | 'every'
  | 'field'
  | 'fieldLabel'
  // Lists of links
  /** What results are narrowed by, and its commonest values. */
  | 'facet'
  | 'facetValue'
  | 'category'
  /** An item of a site's menu, and the caption of links that narrow nothing. */
  | 'menu'
  | 'otherLinks'
  /** A sort key only where it stands among others: "Price", "Name". */
  | 'sortField'
  // Result settings
  | 'sort'
  | 'sortKey'
  | 'direction'
  | 'paging'
  | 'results'
  | 'display'

/** Phrases in lower case without punctuation, separated by `|`. Run `npm run pack:cues` after a change. */
export type CueWords = Partial<Record<Cue, string>>

/** Each phrase's cues, as positions in `cues`. */
export interface CueTable extends PackedLists {
  cues: Cue[]
}
