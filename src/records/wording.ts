import { RESULT_WORDS } from '../language/lexicon.generated.ts'
import { remembered } from './hints.ts'

export type ResultCue = keyof typeof RESULT_WORDS

const LETTERS = 'a-zà-ÿā-ӿ'
const SPACED = new RegExp(`^[${LETTERS}\\d*]`)

/** The source of a pattern for the phrases of one wording. Those of spaced scripts match only as whole words. */
export const sourceOf = remembered((wording: ResultCue): string => {
  const phrases = RESULT_WORDS[wording]
  const alternatives = (list: string[]) =>
    list
      .join('|')
      .replaceAll('*', `[${LETTERS}]{0,12}`)
      .replaceAll('#', '\\d+')
      .replaceAll(' ', "[ '’]")
      .replaceAll("~[ '’]", '(?:\\S{1,30} ){0,3}')
  const spaced = phrases.filter((phrase) => SPACED.test(phrase))
  // No word starts after a digit's sign of thousands either: "1,000 results" does not hold "0 results".
  const whole = `(?<![${LETTERS}]|\\d[.,]?(?=\\d))(?:${alternatives(spaced)})(?![${LETTERS}])`
  return `(?:${[...(spaced.length ? [whole] : []), alternatives(phrases.filter((phrase) => !SPACED.test(phrase)))].join('|')})`
})

const anywhere = remembered((wording: ResultCue) => new RegExp(sourceOf(wording)))

/** Whether a text holds one of a wording's phrases. */
export const says = (text: string, wording: ResultCue): boolean =>
  text !== '' && anywhere(wording).test(text.toLowerCase())
