import type { PackedLists } from '../packed-table.ts'

/** What a word or phrase signals in a form. */
export type Cue =
  // Buttons and kinds of form
  | 'search'
  | 'submit'
  | 'reset'
  | 'signIn'
  | 'subscribe'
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
  | 'travelDate'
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
  // Match modes and selectors
  | 'contains'
  | 'equals'
  | 'startsWith'
  | 'allWords'
  | 'anyWord'
  | 'phrase'
  | 'otherMode'
  | 'modeLabel'
  | 'connector'
  | 'every'
  | 'field'
  | 'fieldLabel'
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
