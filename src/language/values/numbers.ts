import { SCALE_WORDS } from '../lexicon.generated.ts'
import { fold } from '../words.ts'
import { holdsTerm } from './holds-term.ts'

const DECIMAL_COMMA_LANGUAGES =
  'de fr es it pt nl sv da nb nn no fi is pl cs sk sl hr sr bg hu ro ru uk lt lv et ca tr el id vi'
/** Where those languages write a point after all. */
const DECIMAL_POINT_REGIONS = 'ch li mx us pr gt hn ni pa sv do pe'

const scales = Object.entries(SCALE_WORDS)
  .flatMap(([factor, words]) => words.map((word) => ({ word, factor: Number(factor) })))
  .sort((a, b) => b.word.length - a.word.length)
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
