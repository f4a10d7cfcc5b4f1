import type { Phrase } from './phrase.ts'

/** Whether a button or a menu's option with these words changes something: "Save this search", "Export", 批量审核. */
export const saysAct = (phrase: Phrase): boolean =>
  phrase.has('act') || phrase.startsWith('command') || (phrase.has('bulk') && !phrase.has('search'))
