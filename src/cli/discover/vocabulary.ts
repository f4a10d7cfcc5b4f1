import { nameWords } from '../../language/words.ts'
import {
  ACTION_WORDS,
  JOINED_ACTIONS,
  LIST_WORDS,
  PLACE_WORDS,
  READING_WORDS,
  SEARCH_WORDS,
  TWO_WAY_WORDS,
} from './link-words.ts'
import { VERBS } from './verbs.generated.ts'

const UNSPACED = /[\u0e00-\u0e7f\u3040-\u9fff\uac00-\ud7af]/

/** Without accents, which addresses seldom keep. */
export const wordsOf = (text: string): string[] =>
  nameWords(
    text
      .normalize('NFD')
      .replace(/[\u0300-\u036f]/g, '')
      .replaceAll('ı', 'i'),
  )

function vocabulary(tables: Record<string, string>[], morePatterns: string[] = []) {
  const terms = tables.flatMap(Object.values).flatMap((list) => list.split(/\s+/))
  const patterns = terms
    .map((term) => wordsOf(term).join(' '))
    .map((term) => (UNSPACED.test(term) ? term : `(?<!\\S)${term}(?!\\S)`))
  const pattern = new RegExp([...patterns, ...morePatterns].join('|'), 'g')
  return {
    isIn: (text: string) => wordsOf(text).join(' ').search(pattern) >= 0,
    endsIn: (text: string) => wordsOf(text).join(' ').replace(pattern, '|').endsWith('|'),
    /** Whether the text has no word but these. */
    covers: (text: string) => !wordsOf(text).join(' ').replace(pattern, '').trim(),
  }
}

export const SEARCH = vocabulary([SEARCH_WORDS])
export const READING = vocabulary([SEARCH_WORDS, READING_WORDS])
export const LIST = vocabulary([SEARCH_WORDS, LIST_WORDS])
export const PLACE = vocabulary([SEARCH_WORDS, LIST_WORDS, PLACE_WORDS])
export const ACTION = vocabulary(
  [ACTION_WORDS],
  // With an ending, as in "approved" or "cancellation", they name a state.
  JOINED_ACTIONS.split(' ').map((stem) => `${stem}(?!(d|l?ed|rs?|l?ations?)\\b)`),
)
export const TWO_WAY = vocabulary([TWO_WAY_WORDS])

const ENGLISH_VERBS = new Set(VERBS.split(' '))

/** Whether a word is mostly a verb, and not one of those known only to read. */
export const isVerb = (word = ''): boolean => ENGLISH_VERBS.has(word) && !READING.covers(word)
