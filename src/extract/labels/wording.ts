import type { Cue, Phrase } from '../../language/cues/phrase.ts'
import { withoutResultCount } from '../../language/values/result-count.ts'
import { CURRENCY_SIGNS } from '../../language/values/signs.ts'
import { words } from '../../language/words.ts'
import type { Label } from './target.ts'

// "> $100" is a bound, and "> Books" a bullet.
const LEADING = new RegExp(`^(?!>=?\\s*[${CURRENCY_SIGNS}]?\\d)[\\s*＊:：|•·»«>–—=_.-]+(?!\\d)`)
const TRAILING = new RegExp(
  `(?:[\\s*＊:：|•·»«–—=_…ⓘ-]|\\(\\?\\)|\\s>+|(?<=[^\\d\\s])\\s[${CURRENCY_SIGNS}](?!\\d))+$|\\s*\\.{2,}$`,
)
// Shops tell screen readers "Refine by Colour: Red".
const SPOKEN_OPENING = /^(?:refine|filter) by [^:]+: (?=\S)/i
const FOLD_MARK = /(?<=\S) ?[▾▴⌄]$/
const BARE = /^[a-z\d][\w ]*[a-z\d]$/i
const PADDED_HAN = /(?<=[\u3400-\u9fff])\s+(?=[\u3400-\u9fff])/g

/** A text without the marks around it. */
export const trimmed = (text: string): string =>
  text.replace(LEADING, '').replace(TRAILING, '').replace(PADDED_HAN, '') || text

/** A label as the schema gives it. The count of results after a facet's option is no part of it. */
export const wordingOf = ({ phrase: { text } }: Label): string =>
  BARE.test(text) ? text : trimmed(withoutResultCount(text).replace(SPOKEN_OPENING, ''))

/** An attribute's label. An arrow after it folds its section, while after an option it tells the order of a sort. */
export const attributeNameOf = (label: Label): string => wordingOf(label).replace(FOLD_MARK, '')

/** What is left of a text without these cues at its ends: "Min. price" gives "price". */
export function stemOf(phrase: Phrase, ...cues: Cue[]): string {
  const kept = phrase.without(...cues).filter((token) => token !== 's')
  const [first, last] = [kept[0], kept.at(-1)]
  if (first === undefined || last === undefined) return ''
  const lower = phrase.text.toLowerCase()
  const [start, end] = [lower.indexOf(first), lower.lastIndexOf(last) + last.length]
  const stem = phrase.text.slice(start, end)
  return start >= 0 && words(stem).length > 0 ? stem : kept.join(' ')
}

/** "Filter by" and "Search" name a whole form, and none of its fields. */
export const namesForm = (phrase: Phrase): boolean =>
  phrase.has('search') && phrase.without('search', 'filler').length === 0

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)
