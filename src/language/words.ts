const WIDE = /[\u00a0-\uffff]/
const HAN = /[\u3400-\u9fff]/
// Spelled as ranges because a \p{L} class costs about a millisecond to compile in a cold page.
const WORD = /[a-z0-9\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u1fff\u3040-\u30fa\u30fc-\u9fff\uac00-\ud7af]+/g
const SPACED_HAN = /([\u3400-\u9fff])\s+(?=[\u3400-\u9fff])/g
const UNSPACED = /[\u3040-\u30ff\u3400-\u9fff]/
const TOKEN = /[\u3040-\u30ff\u3400-\u9fff]|[^\u3040-\u30ff\u3400-\u9fff ]+/g
const ACCENTS = /[\u0300-\u036f]/g

/** Chinese and Japanese are written without spaces. */
export const isUnspaced = (text: string): boolean => UNSPACED.test(text)
/** In Korean and Thai, two letters are a word. */
export const isDense = (word: string): boolean => /[\u0e00-\u0e7f\uac00-\ud7af]/.test(word)
export const hasHan = (text: string): boolean => HAN.test(text)

/** Lower case, with full-width forms made plain and the padding between Chinese characters (书　名) removed. */
export function fold(text: string): string {
  return WIDE.test(text) ? text.normalize('NFKC').toLowerCase().replace(SPACED_HAN, '$1') : text.toLowerCase()
}

/** The folded runs of letters and digits. A run of Chinese stays whole. */
export function words(text: string): string[] {
  return fold(text).match(WORD) ?? []
}

/** The words of a programmer's name: `ctl00$minPrice_2` gives ctl, min, price. */
export function nameWords(name: string): string[] {
  return words(name.replace(/([a-z])([A-Z])|([A-Z])([A-Z][a-z])/g, '$1$3 $2$4').replace(/\d+/g, ' '))
}

/** The dotless i of Turkish is written as an i wherever its accents are dropped. */
export const withoutAccents = (text: string): string =>
  text.normalize('NFD').replace(ACCENTS, '').normalize().replaceAll('ı', 'i')

function tokenised(found: string[]): string[] {
  const spaced = found.join(' ')
  return isUnspaced(spaced) ? (spaced.match(TOKEN) ?? []) : found
}

/** What terms are made of: words, and the single characters of Chinese and Japanese. */
export const tokensOf = (text: string): string[] => tokenised(words(text))
export const nameTokens = (name: string): string[] => tokenised(nameWords(name))
