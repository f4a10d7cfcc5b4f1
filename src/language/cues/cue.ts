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
  | 'required'
  | 'aside'
  // Ranges
  | 'min'
  | 'max'
  | 'between'
  | 'journey'
  | 'place'
  // Values
  | 'date'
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
  | 'field'
  | 'fieldLabel'
  // Result settings
  | 'sort'
  | 'sortKey'
  | 'direction'
  | 'paging'
  | 'display'

/** Phrases in lower case without punctuation, separated by `|`. */
export type CueWords = Partial<Record<Cue, string>>
