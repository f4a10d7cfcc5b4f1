const RESULT_COUNT = /(?<!\s)\s*[(（][\d,. ]+[)）]\s*$/

/** A facet's option without the count of its results: "Jazz (12)" gives "Jazz". A lone count stays. */
export const withoutResultCount = (text: string): string => text.replace(RESULT_COUNT, '') || text

/** Whether a text is empty, or no more than such a count. */
export const namesNothing = (text: string): boolean => text.replace(RESULT_COUNT, '') === ''
