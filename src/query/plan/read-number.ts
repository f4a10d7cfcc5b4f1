import { readDigits } from '../../language/values/numbers.ts'
import { type Quantity, readInterval } from '../../language/values/read-interval.ts'
import { withoutResultCount } from '../../language/values/result-count.ts'
import { fold, hasHan } from '../../language/words.ts'
import type { Ask } from './ask.ts'
import { choicesOf } from './choices.ts'
import { because, type Placement } from './placement.ts'
import type { ResolvedAttribute } from './target.ts'

const MOST_DIGITS = 14
const TWO_READINGS = /^[1-9]\d{0,2}[.,]\d{3}$/
// 五百多 and 一个半 are other numbers than 500 and 1, whatever the label holds.
const HAN_QUANTIFIER = /[多几幾半余餘十百千万萬]/
const PHONE_NUMBER = /^\d+-0\d/

/** The language whose decimal mark a site uses, or '' if the page does not tell. */
export const notationOf = ({ language, attribute }: ResolvedAttribute): string =>
  language || (hasHan(attribute.label ?? '') ? 'zh' : '')

/** Whether a word is the site's own for what it counts, as in "3 bedrooms". */
function isSiteWord(word: string, { attribute, parts }: ResolvedAttribute): boolean {
  if (HAN_QUANTIFIER.test(word)) return false
  const texts = [attribute.label, attribute.hint, ...choicesOf(parts).map(({ text }) => text)]
  const singular = (text: string) => text.replace(/s$/, '')
  return texts.some((text) =>
    hasHan(word)
      ? fold(text ?? '').includes(word)
      : fold(text ?? '')
          .match(/[\p{L}/★]+/gu)
          ?.some((own) => singular(own) === singular(word)),
  )
}

/** The number that was asked, or null if any part of the text would be lost. */
export function readNumber(text: string, target: ResolvedAttribute, ask: Ask): Quantity | null {
  // Another site's option may say more than its number.
  if (ask.type === 'enum' && !ask.direct) return readInterval(withoutResultCount(text), ask.notation)
  const quantity = readInterval(text, ask.notation)
  if (!quantity) return null
  const isCode = PHONE_NUMBER.test(text) || quantity.figures.some((it) => it.replace(/\D/g, '').length > MOST_DIGITS)
  return !isCode && quantity.unread.every((word) => isSiteWord(word, target)) ? quantity : null
}

/** "1.500" is 1500 in Germany and 1.5 in England. The page's language decides, unless that gives a price three decimals. */
export function ambiguityIn(text: string, { notation, type }: Ask): Placement | undefined {
  if (notation === 'plain') return undefined
  const quantity = readInterval(text, notation)
  const isPrice = type === 'money' && quantity?.scale === 1
  const figure = quantity?.figures.find((it) => {
    if (!TWO_READINGS.test(it)) return false
    const isFraction = readDigits(it, notation) < 1000
    return notation ? isFraction && isPrice : isFraction || !(isPrice || it.endsWith('000'))
  })
  if (!figure) return undefined
  const [thousands, fraction] = [figure.replace(/\D/, ''), figure.replace(',', '.')]
  return because('ambiguous-number', thousands, fraction.endsWith('0') ? String(Number(fraction)) : `${fraction}0`)
}
