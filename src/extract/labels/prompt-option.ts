import type { Option } from '../../schema/control.ts'
import type { PageIndex } from '../page-index.ts'

const DECORATED = /^[-–—=*.<[(_ ]{2,}|[-–—=*>_]{2,}$|^[-–—] .* [-–—]$|(\.\.\.|…)$/

export const isDecorated = (text: string): boolean => DECORATED.test(text)

/** Whether an option sets no condition: "Any make", "-- choose --", a blank. */
export function isPromptOption({ text, value }: Option, first: boolean, page: PageIndex): boolean {
  if (text === '') return true
  const phrase = page.phrase(text)
  if (phrase.is('any') || (phrase.key === '' && text.length > 1)) return true
  if (!first) return false
  const catchesAll = phrase.startsWith('any') || phrase.endsWith('any')
  const namesMode = phrase.has('allWords') || phrase.has('anyWord') || phrase.is('field')
  return value === '' || phrase.has('choose') || isDecorated(text) || (catchesAll && !namesMode)
}
