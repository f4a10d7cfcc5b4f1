import { fold } from '../words.ts'
import { holdsTerm } from './holds-term.ts'
import { DECIMAL_COMMA_LANGUAGES, DECIMAL_POINT_REGIONS, SCALE_WORDS } from './quantity-words.ts'

const scales = SCALE_WORDS.flatMap(([factor, words]) => words.split(' ').map((word) => ({ word, factor }))).sort(
  (a, b) => b.word.length - a.word.length,
)
// 千米 and 千克 are units, not thousands.
const KILO_UNIT = /千[米克瓦卡焦]/g

export function usesDecimalComma(language: string): boolean {
  const [spoken = '', region = ''] = language.toLowerCase().split(/[-_]/)
  return DECIMAL_COMMA_LANGUAGES.split(' ').includes(spoken) && !DECIMAL_POINT_REGIONS.split(' ').includes(region)
}

/** Removes the noise of binary fractions, so that 1.1 × 10000 is 11000. */
export const tidy = (amount: number): number => Number(amount.toPrecision(14))

/** Reads digits with their separators, or gives NaN. Only in "1,500" and "1.500" does the language decide. */
export function readDigits(digits: string, language = ''): number {
  const compact = digits.replace(/[\s'’]/g, '')
  const [, whole = '', mark = '', rest = ''] = /^(.*)([.,])(\d+)$/.exec(compact) ?? []
  if (!mark) return Number(compact)
  const groupMark = usesDecimalComma(language) ? '.' : ','
  const groups = whole.includes(mark) || (mark === groupMark && rest.length === 3 && /^[1-9]\d{0,2}$/.test(whole))
  const integer = groups ? compact : whole
  // India groups by twos above a thousand.
  if (!/^\d*$|^\d{1,3}(?=([.,]))(?:\1\d{2,3})*\1\d{3}$/.test(integer)) return Number.NaN
  return Number(integer.replace(/[.,]/g, '') + (groups ? '' : `.${rest}`))
}

/** The scale word that a folded text starts with: 万 in "万元", none in "km". */
export function leadingScale(text: string): { word: string; factor: number } | undefined {
  const start = text.replace(KILO_UNIT, ' km')
  return scales.find(({ word }) => start.startsWith(word) && holdsTerm(start.slice(0, word.length + 1), word))
}

/** The factor that a label or hint gives to the numbers in its boxes: "总价（万元）", "Price in thousands". */
export function mentionedScale(text: string): number {
  // A scale word after a digit belongs to an example: "e.g. 50k".
  const folded = fold(text)
    .replace(KILO_UNIT, ' km')
    .replace(/\d\s?\S+/g, ' ')
  return scales.find(({ word }) => holdsTerm(folded, word))?.factor ?? 1
}
