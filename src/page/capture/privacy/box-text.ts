import { Phrase } from '../../../language/cues/phrase.ts'
import { instructs, readsAsPrompt } from '../../../language/cues/prompts.ts'
import { fold, nameWords } from '../../../language/words.ts'
import { attributeOf, isReadOnly, rectOf, textOf, tidy } from '../dom.ts'
import type { Found } from '../find-controls.ts'

/** Where a page of results repeats its query, folded. */
export interface Heading {
  address: string
  title: string
}

const KEEPS_PROMPT = /^(on(focus|blur|click)|placeholder|alt|data-.*(default|placeholder|prompt|hint|watermark).*)$/

/** Old pages keep a copy of their prompt, to clear it and to put it back. */
const hasCopy = ({ attributes }: Element, text: string): boolean =>
  [...attributes].some(
    ({ name, value }) =>
      KEEPS_PROMPT.test(name) && (value === text || value.replaceAll('"', "'").includes(`'${text}'`)),
  )

/** React mirrors typed text into the value attribute, so being in the markup proves nothing. */
export function isPrompt({ element, type, name, labels }: Found, text: string, { address, title }: Heading): boolean {
  if (type === 'password' || /\d|@/.test(text)) return false
  const phrase = new Phrase(tidy(text))
  const folded = fold(phrase.text)
  if (phrase.key === '' || address.includes(folded)) return false
  if (instructs(phrase) || (isReadOnly(element) && phrase.startsWith('choose'))) return true
  if (hasCopy(element, text)) return !title.includes(folded) || readsAsPrompt(phrase)
  // A bare "Title" or "books" may well be typed. A box that has a name in sight needs no such prompt.
  if (!readsAsPrompt(phrase) || attributeOf(element, 'placeholder') || labels.some(isInSight)) return false
  const code = nameWords(`${name} ${attributeOf(element, 'id')}`).join('')
  const isNamedSo = phrase.tokens.some((word) => word.length > 2 && code.includes(word))
  return (
    isNamedSo ||
    ((!/^[a-z]/.test(phrase.text) || attributeOf(element, 'onfocus') !== null) && !title.startsWith(folded))
  )
}

const isInSight = (label: Element): boolean => rectOf(label).width > 4 && /\S/.test(textOf(label))
