import type { Cue } from '../../language/cues/phrase.ts'
import type { Option } from '../../schema/control.ts'
import type { PageIndex } from '../page-index.ts'
import { type Features, scoreOf } from '../weights.ts'

const DECORATED = /^[-–—=*.<[(_ ]{2,}|[-–—=*>_]{2,}$|^[-–—] .* [-–—]$|(\.\.\.|…|[:：?？])$/
const DATE_PIECES: Cue[] = ['day', 'month', 'year', 'hour', 'minute', 'time']
const SETTINGS: Cue[] = ['sort', 'paging', 'display', 'search']
const FACETS: Cue[] = ['facet', 'category', 'listNoun']
const MEASURES: Cue[] = ['min', 'max', 'money', 'count']

export const isDecorated = (text: string): boolean => DECORATED.test(text)

const hasDigit = ({ text }: Option): boolean => /\d/.test(text)

/** Whether an option's value is its text, a number, or some other code. */
const codingOf = ({ text, value }: Option): string =>
  value === text ? 'text' : /^\d+$/.test(value) ? 'number' : 'code'

/** The signs that a list's first option is no choice like the others, but names the list or asks for a choice. */
export function promptFeatures([first, second, third]: Option[], page: PageIndex): Features {
  if (!first) return []
  const phrase = page.phrase(first.text)
  const next = page.phrase(second?.text ?? '')
  const { key, tokens } = phrase
  const isDatePiece = DATE_PIECES.some((cue) => phrase.is(cue)) && !DATE_PIECES.some((cue) => next.is(cue))
  const signs = {
    bias: true,
    choose: phrase.has('choose'),
    decorated: isDecorated(first.text),
    any: phrase.startsWith('any') || phrase.endsWith('any'),
    'match-mode': phrase.has('allWords') || phrase.has('anyWord'),
    'date-piece': isDatePiece,
    measure: MEASURES.some((cue) => phrase.has(cue) && !next.has(cue)),
    'list-noun': phrase.length <= 3 && phrase.endsWith('listNoun'),
    'names-facet': phrase.length <= 3 && FACETS.some((cue) => phrase.has(cue)) && !FACETS.some((cue) => next.has(cue)),
    'over-values': next.is('facetValue') && !phrase.is('facetValue'),
    value: !isDatePiece && (phrase.is('facetValue') || phrase.has('sortKey')),
    'names-setting':
      phrase.length <= 3 && !phrase.has('sortKey') && SETTINGS.some((cue) => phrase.has(cue) && !next.has(cue)),
    // In a field selector, the other options are such nouns too.
    'among-nouns': next.has('listNoun') || next.has('field'),
    field: phrase.is('field'),
    digits: hasDigit(first),
    'over-numbers': !hasDigit(first) && [second, third].every((option) => option && hasDigit(option)),
    'part-of-next': key !== '' && key !== next.key && next.key.startsWith(key) && !hasDigit(first),
    'like-next': tokens.length > 1 && tokens.length <= next.tokens.length && tokens[0] === next.tokens[0],
    'unlike-rest': !!third && tokens[0] !== next.tokens[0] && next.tokens[0] === page.phrase(third.text).tokens[0],
    'empty-value': first.value === '' && second?.value !== '',
    'negative-value': first.value === '-1',
    'zero-value': first.value === '0' && !hasDigit(first),
    'odd-value': !!second && !!third && codingOf(second) === codingOf(third) && codingOf(first) !== codingOf(second),
    alone: !second,
  }
  return Object.keys(signs).flatMap((name): Features => (signs[name as keyof typeof signs] ? [[name, 1]] : []))
}

/** A blank, a bare "All", or a first option that sends nothing, whatever it says. */
export function isPlainPrompt(options: Option[], at: number, page: PageIndex): boolean {
  const option = options[at]
  if (!option) return false
  const { text, value, disabled } = option
  const phrase = page.phrase(text)
  // Where a script reads the texts, no option has a value.
  const sendsNothing = disabled === true || (value === '' && options[1]?.value !== '')
  return phrase.is('any') || (phrase.key === '' && text.length !== 1) || (at === 0 && sendsNothing)
}

/** Whether an option sets no condition: "Any make", "-- choose --", a blank. */
export const isPromptOption = (options: Option[], at: number, page: PageIndex): boolean =>
  isPlainPrompt(options, at, page) || (at === 0 && scoreOf(promptFeatures(options, page), page.promptWeights) > 0)
