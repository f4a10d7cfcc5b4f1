const LETTER = /[a-z\u00c0-\u024f\u0400-\u04ff\uac00-\ud7af]/

/** Whether a folded text holds a term that is not part of a longer word: "euro" is in "50euro" but not in "europe". */
export function holdsTerm(text: string, term: string): boolean {
  for (let at = text.indexOf(term); at >= 0; at = text.indexOf(term, at + 1)) {
    const joinedBefore = LETTER.test(term.charAt(0)) && LETTER.test(text.charAt(at - 1))
    const joinedAfter = LETTER.test(term.slice(-1)) && LETTER.test(text.charAt(at + term.length))
    if (!joinedBefore && !joinedAfter) return true
  }
  return false
}

export const holdsAny = (text: string, terms: readonly string[]): boolean => terms.some((term) => holdsTerm(text, term))
