// Quick tests by signs alone, for the many texts of a page. `readInterval` reads the numbers.

/** These two go between the brackets of a character class. */
export const CURRENCY_SIGNS = '$€£¥￥₹₽₩₺₫₱฿₴₪₦'
const RANGE_SIGNS = '\\-–—~～至到'

const RANGE = new RegExp(
  `\\d\\D{0,4}(?:[${RANGE_SIGNS}]|\\bto\\b)\\s*\\D?\\d|\\d.{0,4}(?:以[上下内]|\\+$|& up|or more|and (?:up|over|under))|^(?:under|over|up to|less than|more than|past|last|[<>≤≥]|最?近)\\s*\\D?\\d`,
  'i',
)
const ONLY_RANGE = new RegExp(
  `^\\D{0,10}\\d[\\d,.]*\\s*[k万]?\\s*(?:\\+|\\S{0,3}\\s*(?:[${RANGE_SIGNS}]|to)\\s*\\D?\\d.{0,12}|.{0,4}以[上下内])$|^(?:under|over|up to|[<>≤≥])\\s*\\D?\\d`,
  'i',
)

/** "$10 – $20", "4 stars & up", "Past 7 days" */
export const mentionsRange = (text: string): boolean => RANGE.test(text)

/** Whether a text is a range of numbers, with little else: "10-20万", "Under 5 kg". */
export const isRangeOfNumbers = (text: string): boolean => ONLY_RANGE.test(text)
