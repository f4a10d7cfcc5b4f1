import { ADDRESS_WORDS, PRIVACY_TERMS } from '../lexicon.generated.ts'
import { findTerms, type SenseOf, sensesIn, sensesOf } from '../term-table.ts'
import { datePatternIn } from '../values/date-formats.ts'
import { tokensOf } from '../words.ts'
import type { Cue, Phrase } from './phrase.ts'

/** 中文/拼音 says in which script a city may be typed. */
const SCRIPTS = /^(?:支持)?(?:(?:中文|英文|汉字|漢字|拼音|简拼|三字码)[/、或]?){2,}$/

/** An example or a format: it tells how to answer, not what is asked. */
export function isExample(phrase: Phrase): boolean {
  const pattern = datePatternIn(phrase.text)
  if (pattern && phrase.text.length < pattern.length + 5) return true
  if (SCRIPTS.test(phrase.text)) return true
  const opening = phrase.lengthOfOpening('example')
  // "Format" and 如 open ordinary labels too, so they need their colon and something after it.
  return opening > 0 && phrase.tokens.length > opening && (opening > 1 || /^\W*[^\s:：.]+\s*[:：.]/.test(phrase.text))
}

type Sense = SenseOf<typeof PRIVACY_TERMS>

const placesOf = (sense: Sense, tokens: string[]) =>
  findTerms(PRIVACY_TERMS, tokens).filter(({ senses }) => senses.includes(sense))
const opens = (sense: Sense, tokens: string[]): boolean => placesOf(sense, tokens)[0]?.start === 0
const closes = (sense: Sense, tokens: string[]): boolean =>
  placesOf(sense, tokens).some(({ end }) => end === tokens.length)

/** "Remove Paris", on the button of a chip. */
export const isRemoval = (text: string): boolean => text !== '' && opens('removal', tokensOf(text))

/** "Recent searches" */
export const speaksOfHistory = (text: string): boolean => placesOf('history', tokensOf(text)).length > 0

/** "12 results for …", "…的搜索结果", "Search: …" */
export function speaksOfResults(text: string): boolean {
  const tokens = tokensOf(text.replace(/\d(?=\D)/g, '$& '))
  return (
    sensesIn(PRIVACY_TERMS, tokens).includes('results') ||
    sensesOf(PRIVACY_TERMS, tokens).includes('resultsAlone') ||
    placesOf('counted', tokens).some(({ start }) => /\d$/.test(tokens[start - 1] ?? '')) ||
    /^(search|搜索|搜尋)\s*[:：]\s*\S/i.test(text)
  )
}

export const isListed = (word: string, list: keyof typeof ADDRESS_WORDS): boolean => ADDRESS_WORDS[list].includes(word)

/** Whether the words on either side show that a page is quoting a query: Results for "…". */
export const framesQuery = (before: string, after: string): boolean =>
  (/["“„«「『《'‘]\s*$/.test(before) && /^\s*["”“»」』》'’]/.test(after)) ||
  closes('beforeQuery', tokensOf(before)) ||
  (opens('afterQuery', tokensOf(after)) && !opens('pageSize', tokensOf(after)))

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
  if (datePatternIn(text) === text.trim() || /(\.{3}|…)$/.test(text)) return true
  if (opens('instruction', tokens) || sensesOf(PRIVACY_TERMS, tokens).includes('question')) return true
  const asks = phrase.startsWith('enter') || phrase.startsWith('choose') || phrase.has('search')
  const unknown = unknownIn(phrase).length
  if (phrase.startsWith('choose') && phrase.without(...NOUNS, 'choose', 'facet', 'listNoun').length === 0) return true
  return (
    asks && (unknown === 0 || (phrase.has('formNoun') && phrase.startsWith('enter') && unknown * 4 <= tokens.length))
  )
}

/** Whether the text in a box may be the site's prompt: an instruction, or the bare name of a field. */
export const readsAsPrompt = (phrase: Phrase): boolean =>
  instructs(phrase) || (phrase.tokens.length > 0 && !/\d|@/.test(phrase.text) && unknownIn(phrase).length === 0)
