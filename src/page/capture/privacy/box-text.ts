import { isBox } from '../../../extract/control-types.ts'
import { Phrase } from '../../../language/cues/phrase.ts'
import { readsAsPrompt } from '../../../language/cues/prompts.ts'
import { fold } from '../../../language/words.ts'
import { attributeOf, textOf, tidy } from '../dom.ts'
import type { Found } from '../find-controls.ts'

export interface BoxText {
  prompt: string
  typed: string[]
}

/** Old pages clear their prompt with a handler that spells it out. */
const handlersName = (element: Element, text: string): boolean =>
  ['onfocus', 'onblur', 'onclick'].some((name) =>
    attributeOf(element, name)?.replaceAll('"', "'").includes(`'${text}'`),
  )

/** Sorts what stands in a box into the site's prompt and what counts as typed. */
export function boxText({ element, type, native }: Found, address: string): BoxText | undefined {
  if (!isBox(type)) return undefined
  const { value, defaultValue } = native ? (element as HTMLInputElement) : { value: textOf(element), defaultValue: '' }
  if (!value && !defaultValue) return undefined
  const given = tidy(defaultValue)
  // React mirrors typed text into the value attribute, so the markup alone proves nothing.
  const prompts =
    type !== 'password' &&
    given !== '' &&
    !address.includes(fold(given)) &&
    (readsAsPrompt(new Phrase(given)) || (handlersName(element, defaultValue) && !/\d/.test(given)))
  const typed = prompts ? (value === defaultValue ? [] : [value]) : [value, defaultValue]
  return { prompt: prompts ? given : '', typed: typed.filter(Boolean) }
}

/** The pattern of a date in a box, where the digits leave no doubt of it. */
export function datePatternOf(text: string): string | undefined {
  const [, a = '', mark = '', b = '', c = ''] = /^(\d{1,4})([-/.])(\d{1,2})\2(\d{1,4})$/.exec(text.trim()) ?? []
  if (a.length === 4) return ['YYYY', 'MM', 'DD'].join(mark)
  if (c.length !== 4) return undefined
  if (Number(a) > 12 || mark === '.') return ['DD', 'MM', 'YYYY'].join(mark)
  // An empty pattern says that it is a date, in an order unknown.
  return Number(b) > 12 ? ['MM', 'DD', 'YYYY'].join(mark) : ''
}
