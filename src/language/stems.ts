import { COMMON_CHARACTERS } from './lexicon.generated.ts'
import { hasHan, tokensOf, withoutAccents } from './words.ts'

const WIDE = /[^ -~]/
const NUMBER = /[0-9０-９]+/g
/** CDs and TVs, but not bus or gas. */
const INITIALS_PLURAL = /^[b-df-hj-np-tv-xz]{2}s$/

export const isNumber = (stem: string): boolean => stem < ':'

/** Gives a noun and its plural one spelling: cities and city, movies and movie. It need not be a word. */
function singular(word: string): string {
  if (word.length < 4) return INITIALS_PLURAL.test(word) ? word.slice(0, 2) : word
  const bare = word.endsWith('s') && !word.endsWith('ss') ? word.slice(0, -1) : word
  return bare.length > 3 && bare.endsWith('ie') ? `${bare.slice(0, -2)}y` : bare
}

/** The tokens of a text without accents, plurals or traditional forms, and with numbers apart from their units. */
export const stemsOf = (text: string, { traditional, simplified } = COMMON_CHARACTERS): string[] =>
  tokensOf((WIDE.test(text) ? withoutAccents(text) : text).replace(NUMBER, ' $& ')).map((token) =>
    hasHan(token) ? (simplified[traditional.indexOf(token)] ?? token) : singular(token),
  )

/** The spelling under which an ontology's table holds a term: "check in" and "checkin" are one. */
export const stemKey = (term: string): string => stemsOf(term).join('')
