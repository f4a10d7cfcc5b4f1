import type { Phrase } from '../../language/cues/phrase.ts'
import type { Option } from '../../schema/control.ts'
import type { PageIndex } from '../page-index.ts'

const DECORATED = /^[-–—=*.<[(_ ]{2,}|[-–—=*>_]{2,}$|^[-–—] .* [-–—]$|(\.\.\.|…)$/

export const isDecorated = (text: string): boolean => DECORATED.test(text)

/** "Min price" over a list of numbers. */
const headsNumbers = ([first, ...rest]: Option[]): boolean =>
  !/\d/.test(first?.text ?? '') && rest.length > 2 && rest.every(({ text }) => /\d/.test(text))

/** "Location type" over "Clinic" and "Hospital". In a field selector the other options are such nouns too. */
const namesList = (phrase: Phrase, next: Option | undefined, page: PageIndex): boolean =>
  phrase.length <= 3 &&
  phrase.endsWith('listNoun') &&
  !(next && (page.phrase(next.text).has('listNoun') || page.phrase(next.text).has('field')))

/** Whether an option sets no condition: "Any make", "-- choose --", a blank. */
export function isPromptOption(options: Option[], at: number, page: PageIndex): boolean {
  const option = options[at]
  if (!option) return false
  const { text, value, disabled } = option
  if (text === '') return true
  const phrase = page.phrase(text)
  if (phrase.is('any') || (phrase.key === '' && text.length > 1)) return true
  if (at > 0) return false
  if (value === '' || value === '-1' || disabled || phrase.has('choose') || isDecorated(text)) return true
  if (
    phrase.is('day') ||
    phrase.is('year') ||
    phrase.is('hour') ||
    phrase.is('time') ||
    (phrase.is('month') && phrase.key !== 'mon')
  )
    return true
  if (
    (phrase.has('min') || phrase.has('max') || phrase.has('money') || phrase.has('count')) &&
    headsNumbers(options.slice(0, 5))
  )
    return true
  if (namesList(phrase, options[1], page)) return true
  const namesMode = phrase.has('allWords') || phrase.has('anyWord') || phrase.is('field')
  return (phrase.startsWith('any') || phrase.endsWith('any')) && !namesMode
}
