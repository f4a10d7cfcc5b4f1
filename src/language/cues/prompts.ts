import type { Phrase } from './phrase.ts'

const DATE_PATTERN = /(?:^|[^a-z])((?:[dmyjta]{1,4}([-/. ]))?[dmyjta]{1,4}[-/.][dmyjta]{2,4})(?![a-z])/i

/** The date pattern that a text spells out, such as dd/mm/yyyy. */
export const datePatternIn = (text: string): string | undefined => DATE_PATTERN.exec(text)?.[1]

/** An example or a format: it tells how to answer, not what is asked. */
export function isExample(phrase: Phrase): boolean {
  const pattern = datePatternIn(phrase.text)
  if (pattern && phrase.text.length < pattern.length + 5) return true
  const opening = phrase.lengthOfOpening('example')
  // "Format" and 如 open ordinary labels too, so they need their colon and something after it.
  return opening > 0 && phrase.tokens.length > opening && (opening > 1 || /^\W*[^\s:：.]+\s*[:：.]/.test(phrase.text))
}

/**
 * Whether the text in a box is the site's prompt rather than something typed. Opening with "enter" or "search" is not
 * enough, for people look for "Enter the Dragon" and "search engines".
 */
export function readsAsPrompt(phrase: Phrase): boolean {
  if (phrase.tokens.length === 0 || /\d|@/.test(phrase.text)) return false
  if (datePatternIn(phrase.text) === phrase.text.trim()) return true
  const unknown = phrase.without(
    'enter',
    'choose',
    'search',
    'any',
    'filler',
    'formNoun',
    'field',
    'place',
    'date',
    'time',
    'money',
    'min',
    'max',
    'journey',
    'signIn',
  )
  if (unknown.length === 0) return true
  const instructs = phrase.startsWith('enter') || phrase.startsWith('choose')
  const politely = phrase.lengthOfOpening('enter') > 2 || phrase.lengthOfOpening('choose') > 2
  return politely || (instructs && phrase.has('formNoun') && unknown.length * 3 <= phrase.tokens.length)
}
