import { currencyOf } from '../../language/values/currency-of.ts'
import { leadingScale, mentionedScale, readDigits, tidy, usesDecimalComma } from '../../language/values/numbers.ts'
import { fold } from '../../language/words.ts'
import { HINT, remembered } from '../hints.ts'
import type { Outline } from '../outline.ts'
import type { AlignedRecord } from './rows.ts'
import type { Taken } from './values.ts'

/** A number in a record that may be money. */
export interface Amount {
  /** The text node that it starts in, and its place in the page's text. */
  node: number
  from: number
  to: number
  digits: string
  value: number
  /** The sign or name of a currency that stands by it. */
  sign: string
  isScaled: boolean
  /** Its place with its sign. */
  stretch: Taken
}

export const NUMBER = /\d{1,3}(?:[ '’]\d{3})+(?:[.,]\d\d?)?(?!\d)|\d+(?:[.,]\d+)*/g
// <b>19</b><sup>99</sup>, <b>19,</b><i>99</i>, <b>19</b><i>.99</i>, <b>19</b>€<sup>99</sup>
const CENTS = /^(\s?[.,]?\s?€?\s?)(\d\d?)(?![\d%])/
const SIGN_BEFORE = /([^\s\d:：(（]{1,4})(\s?)$/
const SIGN_AFTER = /^(?:[.,][-–])?(\s?)([^\s\d]{1,7})(\d?)/
const MOST_AMOUNTS = 100

/** Returns the function that lists the numbers of a record, with their cents joined and their signs found. */
export function amountReader(outline: Outline): (row: AlignedRecord) => Amount[] {
  const { text, snapshot } = outline
  const isSign = remembered((word: string) => currencyOf(word) !== null)
  const scaleOf = remembered((word: string) => leadingScale(fold(word))?.factor ?? 1)
  const headingScale = remembered(mentionedScale)
  const writesComma = usesDecimalComma(snapshot.language)

  /** The cents that follow in a node of their own, with what lies between. */
  function centsAfter(at: number, to: number): RegExpExecArray | undefined {
    const match = CENTS.exec(text.slice(to, to + 8))
    const [, between = '', cents = ''] = match ?? []
    const node = match ? outline.nodeAt(to + between.length) : at
    if (node === at) return undefined
    const isRaised =
      outline.node(node).fontSize < outline.node(at).fontSize || outline.hintsAround(node, 1) & HINT.cents
    const isMarked = /[.,]/.test(between) && !/^[.,] /.test(between)
    return isMarked || (isRaised && cents.length === 2 && /^\W*\d\d\W*$/.test(outline.node(node).text))
      ? (match ?? undefined)
      : undefined
  }

  /** A sign that the amount before has taken is not free, and one on another line counts only if it is alone there. */
  function signsOf(free: number, from: number, to: number): [before: string, after: string] {
    const [, before = '', gap = ''] = SIGN_BEFORE.exec(text.slice(Math.max(free, from - 5), from)) ?? []
    const [, space = '', after = '', later = ''] = SIGN_AFTER.exec(text.slice(to, to + 11)) ?? []
    const ownsBefore = gap !== '\n' || text[from - before.length - 2] === '\n'
    const ownsAfter = !(later && space) && (space !== '\n' || after.length < 4)
    return [ownsBefore && isSign(before) ? before : '', ownsAfter ? after : '']
  }

  return (row) => {
    const amounts: Amount[] = []
    for (let node = row.start, read = outline.offsetOf(node); node < row.end && amounts.length < MOST_AMOUNTS; node++) {
      const own = outline.node(node).text
      if (!own || !/\d/.test(own)) continue
      for (const { 0: whole, index } of own.matchAll(NUMBER)) {
        const from = outline.offsetOf(node) + index
        if (from < read) continue
        const cents = /[.,]\d\d?$/.test(whole) ? undefined : centsAfter(node, from + whole.length)
        const to = from + whole.length + (cents?.[0].length ?? 0)

        const [before, after] = signsOf(read, from, to)

        const sign =
          before || (cents?.[1]?.includes('€') ? '€' : isSign(after) ? after : /^[万萬]$/.test(after) ? '元' : '')
        const digits = cents ? `${whole.replace(/\D/g, '')}.${cents[2]}` : whole
        // "4200K" is a colour of light, while "$80k" and "358万" are money.
        const scaled = before || after > '~' ? scaleOf(after) : 1
        const scale = scaled > 1 ? scaled : headingScale(row.headings[node - row.start] ?? '')
        // Prices seldom have three decimals: 1,950 is a whole number anywhere, and 1.950 where commas mark the cents.
        const groupsByPoint =
          scale === 1 && digits.includes('.') && (writesComma || /€|R\$|EUR/.test(sign) || (sign && !before))
        const value = tidy(scale * readDigits(digits, groupsByPoint ? 'de' : 'en'))
        const stretch: Taken = [
          before ? text.lastIndexOf(before, from) : from,
          sign && !before && after ? text.indexOf(after, to) + after.length : to,
        ]
        read = stretch[1]
        if (!Number.isNaN(value)) amounts.push({ node, from, to, digits, value, sign, isScaled: scale > 1, stretch })
      }
    }
    return amounts
  }
}
