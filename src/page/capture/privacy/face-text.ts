import { Phrase } from '../../../language/cues/phrase.ts'
import { readsAsPrompt } from '../../../language/cues/prompts.ts'
import { nameWords } from '../../../language/words.ts'

const LONGEST = 4

/** "Home type" and "Check-in" name a field. "Kansas City" and "Full time" are answers. */
export function namesField(phrase: Phrase): boolean {
  if (/[\d@]/.test(phrase.text) || phrase.length > LONGEST || phrase.is('facetValue') || phrase.has('sortKey'))
    return false
  const unknown = phrase.without(
    'facet',
    'category',
    'listNoun',
    'money',
    'count',
    'date',
    'journey',
    'sort',
    'paging',
    'display',
    'filler',
  ).length
  const spare = /[^ -~]/.test(phrase.key) ? 2 : 1
  const isPlace = phrase.has('place') || phrase.has('formNoun') || /\barea\b|[区區]$/i.test(phrase.text)
  return (
    readsAsPrompt(phrase) ||
    phrase.startsWith('choose') ||
    (phrase.startsWith('any') && phrase.length > 1) ||
    (unknown < phrase.tokens.length && unknown <= (isPlace ? 0 : spare))
  )
}

/** Whether a text is none of a list's options, nor several of them. */
export const isNoOption = ({ key, text }: Phrase, options: string[]): boolean =>
  !/[\d@]/.test(text) && !options.some((option) => option.length > 1 && key.includes(new Phrase(option).key || option))

/**
 * A closed menu shows its name until it shows a choice. It is the name if it reads as one, or if the site repeats it in
 * its code or in such options as "All milestones".
 */
export function showsOwnName(phrase: Phrase, options: string[], code: string): boolean {
  const { key } = phrase
  if (phrase.startsWith('any') || phrase.startsWith('choose')) return namesField(phrase)
  if (!isNoOption(phrase, options)) return false
  const isRepeated = (option: Phrase): boolean =>
    option.key.includes(key) && /^(all|any|no)\b|不限|全部/i.test(option.text)
  return (
    namesField(phrase) ||
    (key.length > 2 && nameWords(code).join('').includes(key)) ||
    options.slice(0, 4).some((option) => isRepeated(new Phrase(option)))
  )
}
