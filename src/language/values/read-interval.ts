import { NUMBER_WORDS } from '../lexicon.generated.ts'
import { fold } from '../words.ts'
import { currencyOf, namesCurrency } from './currency-of.ts'
import { holdsTerm } from './holds-term.ts'
import { leadingScale, readDigits, tidy } from './numbers.ts'
import { withArabicDigits } from './numerals.ts'
import { CURRENCY_SIGNS } from './signs.ts'
import { conversionFactor, leadingUnit } from './units.ts'

/** Both ends count as inside. An open end is infinite, and a lone number is both ends. */
export interface Interval {
  low: number
  high: number
}

export interface Quantity extends Interval {
  /** A currency or a unit of measure, if the text names one. */
  unit: string | null
  /** The factor of the text's scale word, which the ends include. */
  scale: number
  /** The numbers as they were written. */
  figures: string[]
  /** The words that played no part in the reading: "rooms" in "3+ rooms". */
  unread: string[]
}

const LONGEST_TEXT = 200
// Digits that follow a letter belong to a name: m2, A4.
const NUMBER =
  /(?<![\d.,]|(?<![a-z])[a-z]|ft|[ck]m)(?:\d{1,3}(?:[ '’]\d{3})+(?!\d)|\d+)(?:[.,]\d+)*|(?<![\w.])\.\d+|(?<=\.\.)\d+(?:[.,]\d+)*/g
// Longer runs of digits are codes, and would not survive arithmetic.
const LARGEST = 1e14
const DECADE = /^(\d{3}0)(?:'?s|年代)$/
const MINUS = new RegExp(`(^|[<>=≤≥] ?)[-−](?=[${CURRENCY_SIGNS}]?$)`)
const MINUS_AFTER_SIGN = new RegExp(`^[${CURRENCY_SIGNS}]-$`)

const openEnds = (['below', 'above'] as const)
  .flatMap((side) => NUMBER_WORDS[side].map((word) => ({ side, word })))
  .sort((a, b) => b.word.length - a.word.length)

/** A number with the scale word and the unit that follow it, and what is left before the next number. */
function readAmount(figure: string, after: string, language: string, isMoney: boolean) {
  const amount = readDigits(figure, language)
  const scale = isMoney && /^m\b/.test(after) ? { word: 'm', factor: 1e6 } : leadingScale(after)
  const [, plus = '', tail = ''] = /^(\+?)\s*(.*)$/s.exec(after.slice(scale?.word.length)) ?? []
  const named = isMoney ? undefined : leadingUnit(tail)
  // 2020年 is a date.
  const isYear = named?.symbol === 'year' && amount > 999
  const rest = `${plus} ${tail.slice(named?.name.length)}`
  return { amount, scale: scale?.factor ?? 1, unit: isYear ? undefined : named?.symbol, rest }
}

type Amount = ReturnType<typeof readAmount>
type Reading = Interval & { rest: string }

/** In "10-20万" the scale is written once for both ends, but not in "8000-1万". */
export const sharesScale = (first: number, second: number): boolean => first <= second

function between(before: string, first: Amount, second: Amount): Reading | null {
  const word = NUMBER_WORDS.range.find((it) => holdsTerm(first.rest, it))
  const factor = first.unit && second.unit ? conversionFactor(first.unit, second.unit) : 1
  if (!word || factor === null) return null
  const isShared = first.scale === 1 && factor === 1 && sharesScale(first.amount, second.amount)
  const low = tidy(first.amount * factor * (isShared ? second.scale : first.scale))
  const high = tidy(second.amount * second.scale)
  return low <= high ? { low, high, rest: `${before} ${first.rest.replace(word, ' ')} ${second.rest}` } : null
}

function around(before: string, { amount, scale, rest }: Amount): Reading {
  const [point, text] = [tidy(amount * scale), `${before} ${rest}`]
  const { side, word = ' ' } = openEnds.find((it) => holdsTerm(text, it.word)) ?? {}
  return {
    low: side === 'below' ? -Infinity : point,
    high: side === 'above' ? Infinity : point,
    rest: text.replace(word, ' '),
  }
}

/** The numbers that a text stands for: "20", "Under $10", "1.000 – 2.500 €", "10-20万", "3+", "1990s", "三千五". */
export function readInterval(text: string, language = ''): Quantity | null {
  // Folding would make 10² into 102.
  if (text.length > LONGEST_TEXT || /\d[²³¹⁰-⁹]/.test(text)) return null
  const folded = withArabicDigits(fold(text).trim())
  const decade = Number(DECADE.exec(folded)?.[1])
  if (decade) return { low: decade, high: decade + 9, unit: null, scale: 1, figures: [], unread: [] }

  const currency = currencyOf(text, language)
  const figures = folded.match(NUMBER) ?? []
  const [opening = '', ...afters] = folded.split(NUMBER)
  const amounts = figures.map((figure, at) => readAmount(figure, afters[at]?.trim() ?? '', language, currency !== null))
  const [first, second] = amounts
  if (!first || amounts.length > 2 || amounts.some(({ amount, scale }) => !(amount * scale < LARGEST))) return null
  if (MINUS.test(opening) || MINUS_AFTER_SIGN.test(opening)) first.amount = -first.amount
  const before = first.amount < 0 ? opening.replace(/[-−]/, '') : opening

  const reading = second ? between(before, first, second) : around(before, first)
  if (!reading) return null
  const isRead = (word: string) =>
    NUMBER_WORDS.filler.includes(word) || (currency !== null && namesCurrency(word, currency))
  return {
    low: reading.low,
    high: reading.high,
    unit: currency ?? second?.unit ?? first.unit ?? null,
    scale: Math.max(first.scale, second?.scale ?? 1),
    figures,
    unread: reading.rest.split(/\s+/).filter((word) => word && !isRead(word)),
  }
}
