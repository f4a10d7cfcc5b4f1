import { tidy } from './numbers.ts'

/** Zero to nine, as in 三室. */
const HAN_DIGITS = '零〇 一壹 二两兩贰貳 三叁參 四肆 五伍 六陆陸 七柒 八捌 九玖'.split(' ')

const HAN_PLACES: [size: number, signs: string][] = [
  [1e8, '亿億'],
  [1e4, '万萬'],
  [1e3, '千仟'],
  [100, '百佰'],
  [10, '十拾'],
]

/** The last characters of the words that a spelled number may follow: 至, 低于, 超过, 二〇二七年. */
const BEFORE_HAN_NUMBERS = '至到于於过過少多高低约約从從币幣年月'

const DIGIT = `[${HAN_DIGITS.join('')}]`
const PLACE = `[${HAN_PLACES.map(([, signs]) => signs).join('')}]`
// Inside a word, as in 统一, the character is no number.
const NUMERAL = new RegExp(
  `(?:(?<![\\d.,])\\d+(?:[.,]\\d+)*(?=${PLACE})|(?<=^|[^\\d\\u3400-\\u9fff]|[${BEFORE_HAN_NUMBERS}])(?:${DIGIT}|[十拾]))(?:${DIGIT}|${PLACE}|\\d|[点點]${DIGIT})*`,
  'g',
)
// 三到五百 starts at 三百.
const SHARED_PLACE = new RegExp(`^(${DIGIT})(?=[到至~-]${DIGIT}([十百]))`)

const digitOf = (sign: string): number => HAN_DIGITS.findIndex((signs) => signs.includes(sign))

/** Digits in a row: 二〇二七, 三点五. Two of them, as in 三四百, are a rough guess and no number. */
function spelledDigits(text: string): number {
  const digits = text
    .replace(/[点點]/, '.')
    .replace(/[^\d.]/g, (sign) => (digitOf(sign) < 0 ? '?' : `${digitOf(sign)}`))
  return /^\D\D$/.test(text) || !digits ? Number.NaN : Number(digits)
}

/** NaN if it is no well-formed numeral. */
function amountOf(numeral: string): number {
  for (const [size, signs] of HAN_PLACES) {
    const at = numeral.search(`[${signs}]`)
    if (at < 0) continue
    const [head, tail] = [numeral.slice(0, at), numeral.slice(at + 1)]
    const times = head || size > 10 ? amountOf(head) : 1
    // A lone last digit takes the next place down: 三千五 is 3500, and 三千零五 is 3005. 十两 is a weight.
    const isLone = /^[^十拾]$/.test(tail) && !(size === 10 && /[两兩]/.test(tail))
    const rest = isLone ? (amountOf(tail) * size) / 10 : tail ? amountOf(tail.replace(/^[零〇]|^[两兩]$/, '')) : 0
    return (times < 10 || size > 1000) && rest < size ? times * size + rest : Number.NaN
  }
  return spelledDigits(numeral)
}

/** The largest scale word stays, since 两万三 is no count of whatever a box counts in. */
function inDigits(numeral: string): string {
  const [size = 1, signs = ''] = HAN_PLACES.find(([size, signs]) => size > 100 && numeral.match(`[${signs}]`)) ?? []
  const amount = tidy(amountOf(numeral) / size)
  // A fourth decimal keeps the point from being read as a thousands mark.
  return Number.isNaN(amount) ? numeral : String(amount).replace(/\.\d{3}$/, '$&0') + signs.charAt(0)
}

/** Rewrites the Chinese numerals of a folded text: 五百 as 500, 两万三 as 2.3万. */
export function withArabicDigits(text: string): string {
  return text.replace(SHARED_PLACE, '$1$2').replace(NUMERAL, (numeral: string, at: number, whole: string) => {
    if (/^[\d.,]+[千万萬亿億]$/.test(numeral)) return numeral
    // 五百千米 is 500 km, while 一万五千米 is 15000 m.
    const isKilo = /(?<![万萬亿億].)千$/.test(numeral) && /[米克瓦]/.test(whole.charAt(at + numeral.length))
    return isKilo ? `${inDigits(numeral.slice(0, -1))}千` : inDigits(numeral)
  })
}
