import { isListed } from '../../../language/cues/prompts.ts'
import { nameWords } from '../../../language/words.ts'
import { looksRandom } from './looks-random.ts'
import { isWording } from './url-parts.ts'
import { holdsQuery, type VisitorTraces } from './visit.ts'

const TOKEN_NAME =
  /token(?!i[sz])|[cx]srf|nonce|sess(ion)?[_-]?(id|key)|viewstate|eventvalidation|previouspage|authenticity|captcha|form_?(key|hash|build_id)|(api|access)_?key|oauth/i
/** All visitors share these, however they look. */
const SITE_ID =
  /^(lang(uage)?|locale|hl|[io]e|cx|currency|(store|shop|site|catalog(ue)?|categ?ory|market|brand|tenant)[_-]?(id|code|key))$/i
const SWITCH = /^(-?\d|true|false|yes|no|on|off|null|none)?$/i
/** What a programmer writes: a few names or small numbers, joined by plain marks. */
const CODE = /^[\w.,:;|/*$!+-]{1,64}$/
const OF_A_PERSON =
  /\d{6}|\d\.\d+,-?\d+\.\d|\d\.\d{3}|(\d+\.){3}\d|(:[0-9a-f]{0,4}){3}|\d{4}[-/.]\d\d?[-/.]\d|\d[-/.]\d\d?[-/.]\d{4}|\d{3}-\d{3}/i
const SHORTEST_TOKEN = 8

export const isRouteName = (name: string): boolean => SITE_ID.test(name) || isListed(name.toLowerCase(), 'routeName')

export function isTokenName(name: string): boolean {
  return TOKEN_NAME.test(name) || looksRandom(name) || nameWords(name).some((word) => isListed(word, 'secretName'))
}

export const isPersonalName = (name: string): boolean =>
  name === 'name' || nameWords(name).some((word) => isListed(word, 'personalName'))

/** Whether a value could be one that nobody but its owner has: a token, an id, a date, a position, an address. */
export const identifies = (value: string): boolean =>
  looksRandom(value, SHORTEST_TOKEN) || OF_A_PERSON.test(value) || /.@./.test(value)

const isPlainWording = (value: string): boolean => /^[^%\\{}=&?]{1,40}$/.test(value) && isWording(value)

/**
 * Whether a hidden value or a parameter is known to be a constant of the site. It is if it reads as a programmer's code
 * or as the wording of a form, and nothing ties it to this visit.
 */
export function isConstant(name: string, value: string, { words, boxNames, answers }: VisitorTraces): boolean {
  if (TOKEN_NAME.test(name) || looksRandom(name) || holdsQuery(name, value, boxNames)) return false
  if (SWITCH.test(value)) return true
  if (SITE_ID.test(name)) return CODE.test(value) && !words.repeats(value)
  if (isPersonalName(name) || identifies(value)) return false
  // These also name a parliament's session or an author, so the value must look the part.
  if (isTokenName(name) && /[a-z]\d|\d[a-z]|\d{5}|[a-z]{12}/i.test(value)) return false
  if (words.repeats(value)) return false
  if (isRouteName(name)) return CODE.test(value) || isPlainWording(value)
  const isCopy = (piece: string): boolean => /\D|\d{3}/.test(piece) && words.equals(piece)
  if ([value, ...value.split(/\W+/)].some(isCopy)) return false
  // A result page may hold its query in a spelling of its own, such as pinyin, so there any unknown word may be it.
  return isPlainWording(value) || (CODE.test(value) && !(answers && /[a-z]{4}/i.test(value)))
}
