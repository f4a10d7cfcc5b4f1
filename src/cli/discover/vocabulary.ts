import { ADDRESS_WORDS, LINK_TERMS } from '../../language/lexicon.generated.ts'
import { findTerms, findTermsInWord, type SenseOf, type TermMatch } from '../../language/term-table.ts'
import { isDense, nameTokens, nameWords, withoutAccents } from '../../language/words.ts'
import { VERBS } from './verbs.generated.ts'

type Sense = SenseOf<typeof LINK_TERMS>

/** Without accents, which addresses seldom keep. */
export const wordsOf = (text: string): string[] => nameWords(withoutAccents(text))

/** For each token of a text, whether a term with one of these senses takes it in. */
function coverage(text: string, wanted: Sense[]): boolean[] {
  const tokens = nameTokens(withoutAccents(text))
  const cover = (parts: ArrayLike<string>, matches: TermMatch<Sense>[]) => {
    const own = matches.filter(({ senses }) => senses.some((sense) => wanted.includes(sense)))
    return Array.from(parts, (_, at) => own.some(({ start, end }) => start <= at && at < end))
  }
  return cover(tokens, findTerms(LINK_TERMS, tokens)).flatMap((isCovered, at) => {
    const token = tokens[at] ?? ''
    // Korean and Thai glue their words together, so they are searched letter by letter.
    return !isCovered && isDense(token) ? cover(token, findTermsInWord(LINK_TERMS, token)) : isCovered
  })
}

const vocabulary = (...senses: Sense[]) => ({
  isIn: (text: string) => coverage(text, senses).includes(true),
  endsIn: (text: string) => coverage(text, senses).at(-1) === true,
  /** Whether the text has no word but these. */
  covers: (text: string) => !coverage(text, senses).includes(false),
})

// With an ending, as in "approved" or "cancellation", they name a state.
const JOINED_ACTION = new RegExp(`(${ADDRESS_WORDS.joinedAction.join('|')})(?!(d|l?ed|rs?|l?ations?)\\b)`)

export const SEARCH = vocabulary('search')
export const READING = vocabulary('search', 'reading')
export const LIST = vocabulary('search', 'list')
export const PLACE = vocabulary('search', 'list', 'place')
export const TWO_WAY = vocabulary('twoWay')
export const ACTION = {
  isIn: (text: string) => coverage(text, ['action']).includes(true) || JOINED_ACTION.test(wordsOf(text).join(' ')),
}

const ENGLISH_VERBS = new Set(VERBS.split(' '))

/** Whether a word is mostly a verb, and not one of those known only to read. */
export const isVerb = (word = ''): boolean => ENGLISH_VERBS.has(word) && !READING.covers(word)
