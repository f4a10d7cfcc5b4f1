import { fold } from '../words.ts'
import { currencyOf } from './currency-of.ts'
import { holdsTerm } from './holds-term.ts'
import { leadingScale, readDigits, tidy } from './numbers.ts'
import { BEFORE_HAN_NUMBERS, HAN_DIGITS, OPEN_END_WORDS, RANGE_WORDS } from './quantity-words.ts'
import { withoutResultCount } from './result-count.ts'
import { unitOf } from './units.ts'

/** Both ends count as inside. An open end is infinite, and a lone number is both ends. */
export interface Interval {
  low: number
  high: number
}

export interface Quantity extends Interval {
  /** A currency or a unit of measure, if the text names one. */
  unit: string | null
  /** The text had a scale word, which the ends include. */
  scaled: boolean
}

const LONGEST_TEXT = 200
// Digits that follow a letter belong to a name: m2, A4.
const NUMBER =
  /(?<![\d.,]|(?<![a-z])[a-z]|ft)(?:\d{1,3}(?:[ ']\d{3})+(?!\d)|\d+)(?:[.,]\d+)*|(?<![\w.])\.\d+|(?<=\.\.)\d+(?:[.,]\d+)*/g
const HAN_DIGIT = `([${HAN_DIGITS.join('')}])`
// Inside a word, as in 统一, the character is no number.
const HAN_NUMBER = new RegExp(
  `(?<=^|[^\\u3400-\\u9fff]|[${BEFORE_HAN_NUMBERS}])(?:${HAN_DIGIT}?十${HAN_DIGIT}?|${HAN_DIGIT})`,
  'g',
)
// Longer runs of digits are codes, and would not survive arithmetic.
const LARGEST = 1e14
const DECADE = /^(\d{3}0)(?:'?s|年代)$/

const rangeWords = RANGE_WORDS.split(',')
const openEnds = Object.entries(OPEN_END_WORDS)
  .flatMap(([side, lines]) => Object.values(lines).flatMap((line) => line.split(',').map((word) => ({ side, word }))))
  .sort((a, b) => b.word.length - a.word.length)

function withArabicDigits(text: string): string {
  if (/\d/.test(text)) return text
  const digit = (sign = '') => (sign ? HAN_DIGITS.findIndex((signs) => signs.includes(sign)) + 1 : 0)
  return text.replace(HAN_NUMBER, (_, tens?: string, ones?: string, alone?: string) =>
    String(alone ? digit(alone) : (digit(tens) || 1) * 10 + digit(ones)),
  )
}

function findNumbers(text: string, language: string, isMoney: boolean) {
  const found = [...text.matchAll(NUMBER)]
  return found.map((match, position) => {
    const after = text.slice(match.index + match[0].length, found[position + 1]?.index)
    const sign = position === 0 && /^[-−]$/.test(text.slice(0, match.index)) ? -1 : 1
    const scale = isMoney && /^\s?m\b/.test(after) ? 1e6 : leadingScale(after)
    return { amount: sign * readDigits(match[0], language), scale, after }
  })
}

type Found = ReturnType<typeof findNumbers>[number]

function between(first: Found, second: Found): Interval | null {
  if (!rangeWords.some((word) => holdsTerm(first.after, word))) return null
  // In "10-20万" the scale is written once for both ends, but not in "8000-1万".
  const firstScale = first.scale === 1 && first.amount <= second.amount ? second.scale : first.scale
  const [low, high] = [tidy(first.amount * firstScale), tidy(second.amount * second.scale)]
  return low <= high ? { low, high } : null
}

function around({ amount, scale, after }: Found, text: string): Interval {
  const point = tidy(amount * scale)
  if (DECADE.test(text)) return { low: point, high: point + 9 }
  // After a number, "min" is minutes.
  const side = openEnds.find(({ word }) => holdsTerm(text, word) && !(word === 'min' && after.trim() === word))?.side
  return { low: side === 'below' ? -Infinity : point, high: side === 'above' ? Infinity : point }
}

/** The numbers that a text stands for: "20", "Under $10", "1.000 – 2.500 €", "10-20万", "3+", "1990s", "三室". */
export function readInterval(text: string, language = ''): Quantity | null {
  if (text.length > LONGEST_TEXT) return null
  const folded = withArabicDigits(withoutResultCount(fold(text).trim()))
  const currency = currencyOf(text, language)
  const numbers = findNumbers(folded, language, currency !== null)
  const [first, second] = numbers
  if (!first || numbers.length > 2 || numbers.some(({ amount, scale }) => !(Math.abs(amount * scale) < LARGEST)))
    return null
  const interval = second ? between(first, second) : around(first, folded)
  const unit = currency ?? unitOf(numbers.map(({ after }) => after).join(' '))
  return interval && { ...interval, unit, scaled: numbers.some(({ scale }) => scale !== 1) }
}
