// How dates are written, in the letters that `formatDate` takes.

export const ISO = 'YYYY-MM-DD'

export const COMMON_FORMATS = [
  ISO,
  'DD/MM/YYYY',
  'MM/DD/YYYY',
  'DD.MM.YYYY',
  'DD-MM-YYYY',
  'MM-DD-YYYY',
  'YYYY/MM/DD',
  'YYYY年MM月DD日',
  'D MMM YYYY',
  'MMM D, YYYY',
]

const PATTERN = /(?:^|[^a-z])((?:[dmyjta]{1,4}([-/. ]))?[dmyjta]{1,4}[-/.][dmyjta]{2,4})(?![a-z])/i

/** A whole day anywhere in a text: 2027-03-09, 9/3/2027, 9 March 2027, March 9, 2027. */
export const WRITTEN_DAY =
  /\d{4}[-/.年]\d\d?[-/.月]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}|\d\d?\.? [^\s\d]{3,9} \d{4}|[^\s\d]{3,9} \d\d?, \d{4}/

export const isYear = (text: string): boolean => /^(19|20)\d\d$/.test(text)

/** The date pattern that a text spells out, in its own letters: dd/mm/yyyy, TT.MM.JJJJ. */
export const datePatternIn = (text: string): string | undefined =>
  /[-/.]/.test(text) ? PATTERN.exec(text)?.[1] : undefined

/** The format of the first such pattern in some texts. */
export function spelledFormat(texts: string[]): string | undefined {
  const pattern = texts.map(datePatternIn).find(Boolean)?.toUpperCase()
  // French writes jj/mm/aaaa and German TT.MM.JJJJ, so a J is a day only where no T or D is.
  return pattern?.replace(/[TD]/.test(pattern) ? /T/g : /J/g, 'D').replace(/[AJ]/g, 'Y')
}

/** The format of a text that is one date in digits. It is empty where they leave the order in doubt. */
export function formatOfDate(text: string): string | undefined {
  const date = /^(\d{1,4})([-/.])(\d{1,2})\2(\d{1,4})$/.exec(text.trim())
  if (!date) return undefined
  const [, a = '', mark = '', b = '', c = ''] = date
  if (a.length === 4) return ISO.replaceAll('-', mark)
  if (c.length !== 4) return undefined
  if (Number(a) > 12 || mark === '.') return ['DD', 'MM', 'YYYY'].join(mark)
  return Number(b) > 12 ? ['MM', 'DD', 'YYYY'].join(mark) : ''
}

/** The format of an example among other words: "e.g. 2027-03-09", "since 1990". */
export function formatOfExample(text: string): string | undefined {
  const mark = /\b\d{4}([-/.])\d\d?\1\d\d?\b/.exec(text)?.[1]
  if (mark) return ISO.replaceAll('-', mark)
  return /(^|[^\d/.-])(19|20)\d\d(?![\d/.-])/.test(text) ? 'YYYY' : undefined
}
