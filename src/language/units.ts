import { COMMON_CHARACTERS } from './common-characters.generated.ts'
import { hashOf, lookUp, type PackedTable } from './packed-table.ts'
import { words } from './words.ts'

const WIDE = /[^ -~]/
const ACCENTS = /[\u0300-\u036f]/g
const UNIT = /[\u3040-\u9fff]|[0-9]+|[^ 0-9\u3040-\u9fff]+/g
const PLAIN_UNIT = /[a-z]+|[0-9]+/g

/** Chinese and Japanese are written without spaces, so each of their characters is a unit. */
export const isCharacter = (unit: string): boolean => unit >= '\u3040' && unit <= '\u9fff'
export const isNumber = (unit: string): boolean => unit < ':'

/** Gives a noun and its plural one spelling: cities and city, movies and movie. It need not be a word. */
function stem(word: string): string {
  if (word.length < 4) return word
  const bare = word.endsWith('s') && !word.endsWith('ss') ? word.slice(0, -1) : word
  return bare.length > 3 && bare.endsWith('ie') ? `${bare.slice(0, -2)}y` : bare
}

/** The table gives the code of each traditional character's simplified one. */
function simplified(character: string, characters: PackedTable): string {
  const code = lookUp(characters, hashOf(character))
  return code < 0 ? character : String.fromCharCode(code)
}

/** The words, numbers and Chinese characters of a text, without case, accents, plurals or traditional forms. */
export function units(text: string, characters = COMMON_CHARACTERS): string[] {
  if (!WIDE.test(text)) return text.toLowerCase().match(PLAIN_UNIT)?.map(stem) ?? []
  const found = words(text.normalize('NFD').replace(ACCENTS, '')).join(' ').match(UNIT) ?? []
  return found.map((unit) => (isCharacter(unit) ? simplified(unit, characters) : stem(unit)))
}
