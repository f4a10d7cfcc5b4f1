const RESULT_COUNT = /(?<!\s)\s*[(（[][\d,. ]+(?:items?|products?|results?|件|条|筆)?[)）\]]\s*$/
const COUNT =
  /^[([（]?\s*\d[\d,. ]*k?\+?\s*((item|result|product|job|listing|hotel|ad)s?|propert(y|ies)|[件条條个個套家])?[)\]）]?$/i
const AND_UP = /^((&|and|or) (up|above|more|higher)|及?以上)?$/i

/** A facet's option without the count of its results: "Jazz (12)" gives "Jazz". A lone count stays. */
export const withoutResultCount = (text: string): string => text.replace(RESULT_COUNT, '') || text

/** Whether a text is empty, or no more than such a count and the "& up" that follows a row of stars. */
export const namesNothing = (text: string): boolean => AND_UP.test(text.replace(RESULT_COUNT, ''))

/** Whether a text that stands on its own reads as such a count: "12", "(1.2k)", "3 jobs". */
export const isCount = (text: string): boolean => COUNT.test(text)
