const RESULT_COUNT = /(?<!\s)\s*[(（[][\d,. ]+(?:items?|products?|results?|件|条|筆)?[)）\]]\s*$/
const AND_UP = /^((&|and|or) (up|above|more|higher)|及?以上)?$/i

/** A facet's option without the count of its results: "Jazz (12)" gives "Jazz". A lone count stays. */
export const withoutResultCount = (text: string): string => text.replace(RESULT_COUNT, '') || text

/** Whether a text is empty, or no more than such a count and the "& up" that follows a row of stars. */
export const namesNothing = (text: string): boolean => AND_UP.test(text.replace(RESULT_COUNT, ''))
