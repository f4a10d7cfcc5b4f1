import { words } from '../words.ts'
import type { Cue } from './cue.ts'
import type { Phrase } from './phrase.ts'
import { CODE_WORDS, PROMPT_WORDS } from './prompt-words.ts'

const DATE_PATTERN = /(?:^|[^a-z])((?:[dmyjta]{1,4}([-/. ]))?[dmyjta]{1,4}[-/.][dmyjta]{2,4})(?![a-z])/i

/** 中文/拼音 says in which script a city may be typed. */
const SCRIPTS = /^(?:支持)?(?:(?:中文|英文|汉字|漢字|拼音|简拼|三字码)[/、或]?){2,}$/

/** The date pattern that a text spells out, such as dd/mm/yyyy. */
export const datePatternIn = (text: string): string | undefined =>
  /[-/.]/.test(text) ? DATE_PATTERN.exec(text)?.[1] : undefined

/** An example or a format: it tells how to answer, not what is asked. */
export function isExample(phrase: Phrase): boolean {
  const pattern = datePatternIn(phrase.text)
  if (pattern && phrase.text.length < pattern.length + 5) return true
  if (SCRIPTS.test(phrase.text)) return true
  const opening = phrase.lengthOfOpening('example')
  // "Format" and 如 open ordinary labels too, so they need their colon and something after it.
  return opening > 0 && phrase.tokens.length > opening && (opening > 1 || /^\W*[^\s:：.]+\s*[:：.]/.test(phrase.text))
}

type WordList = keyof typeof PROMPT_WORDS

const patterns = new Map<string, RegExp>()

/** Whether a text holds one of a list's phrases, at the place that `shape` gives for the `%`. */
function holds(text: string, list: WordList, shape: string): boolean {
  const pattern = patterns.get(list + shape) ?? new RegExp(shape.replace('%', `(?:${PROMPT_WORDS[list]})`))
  patterns.set(list + shape, pattern)
  return pattern.test(words(text).join(' '))
}

const OPENING = '^%(?![a-z])'

/** "Remove Paris", on the button of a chip. */
export const isRemoval = (text: string): boolean => text !== '' && holds(text, 'removal', OPENING)

/** "Recent searches" */
export const speaksOfHistory = (text: string): boolean => holds(text, 'history', '%')

/** "12 results for …", "…的搜索结果", "Search: …" */
export const speaksOfResults = (text: string): boolean =>
  text !== '' && (holds(text, 'results', '(?<![a-z])%') || /^(search|搜索|搜尋)\s*[:：]\s*\S/i.test(text))

export const isListed = (word: string, list: keyof typeof CODE_WORDS): boolean =>
  word !== '' && !word.includes(' ') && ` ${CODE_WORDS[list]} `.includes(` ${word} `)

/** Whether the words on either side show that a page is quoting a query: Results for "…". */
export const framesQuery = (before: string, after: string): boolean =>
  (/["“„«「『《'‘]\s*$/.test(before) && /^\s*["”“»」』》'’]/.test(after)) ||
  holds(before, 'beforeQuery', '(?<![a-z])%$') ||
  holds(after, 'afterQuery', OPENING)

const NOUNS: Cue[] = [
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
]
const MEASURES: Cue[] = ['count', 'year', 'month', 'day', 'unit', 'sort', 'paging']

const unknownIn = (phrase: Phrase): string[] => phrase.without(...NOUNS, 'enter', 'choose', 'search', 'any')

/** Whether it is made of the words that name a form's fields and ask for values. Such a text tells nothing of a person. */
export const isFormWording = (phrase: Phrase): boolean =>
  phrase.without(...NOUNS, ...MEASURES, 'enter', 'choose', 'search', 'any', 'submit', 'aside', 'results').length === 0

/**
 * Whether a text tells a person what to do. Opening with "enter" or "search" is not enough, for people look for
 * "Enter the Dragon" and "search engines".
 */
export function instructs(phrase: Phrase): boolean {
  const { text, tokens } = phrase
  if (tokens.length === 0 || /\d|@/.test(text)) return false
  if (datePatternIn(text) === text.trim() || /(\.{3}|…)$/.test(text) || holds(text, 'instruction', OPENING)) return true
  const asks = phrase.startsWith('enter') || phrase.startsWith('choose') || phrase.has('search')
  const unknown = unknownIn(phrase).length
  return (
    asks && (unknown === 0 || (phrase.has('formNoun') && phrase.startsWith('enter') && unknown * 4 <= tokens.length))
  )
}

/** Whether the text in a box may be the site's prompt: an instruction, or the bare name of a field. */
export const readsAsPrompt = (phrase: Phrase): boolean =>
  instructs(phrase) || (phrase.tokens.length > 0 && !/\d|@/.test(phrase.text) && unknownIn(phrase).length === 0)
