import { CURRENCY_WORDS, NUMBER_WORDS } from '../lexicon.generated.ts'
import { fold } from '../words.ts'
import { CURRENCY_CODES, SHARED_SIGNS } from './currencies.ts'
import { holdsTerm } from './holds-term.ts'

const CAPITALS = /(?<![A-Za-z])[A-Z]{3}(?![A-Za-z])/g

const SIGN_OR_OTHER_SCRIPT = /[^ -#%-~]/
const NAMES = `,${Object.values(CURRENCY_WORDS)}`

/** Most texts are ruled out by this, and most pages then never need the list. */
const opensName = (word: string): boolean => NAMES.includes(`,${word}`)

let longestFirst: { name: string; code: string }[] | undefined

const listNames = (): { name: string; code: string }[] =>
  Object.entries(CURRENCY_WORDS)
    .flatMap(([code, names]) => names.map((name) => ({ name, code })))
    .sort((a, b) => b.name.length - a.name.length)

function resolveShared(sign: keyof typeof SHARED_SIGNS, language: string): string {
  const [usual = '', ...local] = SHARED_SIGNS[sign].split(' ')
  const [spoken = '', ...qualifiers] = language.toLowerCase().split(/[-_]/)
  // As languages, "ca" and "ar" are Catalan and Arabic: a dollar goes by the region alone.
  const tags = sign === '$' ? qualifiers : [spoken, ...qualifiers]
  const entry = tags.map((tag) => local.find((it) => it.startsWith(`${tag}:`))).findLast(Boolean)
  return entry?.slice(-3) ?? usual
}

const isShared = (code: string): code is keyof typeof SHARED_SIGNS => code in SHARED_SIGNS

/** Whether a folded word is no more than a name or sign of this currency. */
export function namesCurrency(word: string, currency: string): boolean {
  longestFirst ??= listNames()
  const code = longestFirst.find(({ name }) => name === word)?.code ?? word.toUpperCase()
  return code === currency || (isShared(code) && SHARED_SIGNS[code].includes(currency))
}

/** The ISO 4217 code of the currency that a text mentions. The page's language tag settles $, ¥, 元 and kr. */
export function currencyOf(text: string, language = ''): string | null {
  const written = text.match(CAPITALS)?.find((code) => CURRENCY_CODES.includes(code))
  if (written) return written
  const folded = fold(text)
  if (!SIGN_OR_OTHER_SCRIPT.test(folded) && !folded.match(/[a-z]{2,}/g)?.some(opensName)) return null
  longestFirst ??= listNames()
  const code = longestFirst.find(({ name }) => folded.includes(name) && holdsTerm(folded, name))?.code
  if (code === '元' && NUMBER_WORDS.falseCurrency.some((word) => folded.includes(word))) return null
  if (!code) return null
  return isShared(code) ? resolveShared(code, language) : code
}
