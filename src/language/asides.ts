const ASIDE = /[(（[【][^()（）[\]【】]*[)）\]】]/g

/** The text without what it says in brackets: "Children (2-11)". A text that is all in brackets stays. */
export const withoutAsides = (text: string): string => text.replace(ASIDE, ' ').trim() || text
