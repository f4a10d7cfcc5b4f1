import { onlyReads, partsOf, RECORD_ID } from './address-safety.ts'
import type { Anchor } from './anchors.ts'
import { isVerb, LIST, PLACE, READING, SEARCH, wordsOf } from './vocabulary.ts'

/** No command is a plural. */
const isPlural = (word = ''): boolean => /^[a-z]{2,}[a-hj-rtv-z]s$/.test(word)

const endsAsList = (name: string): boolean => LIST.endsIn(name) && !isVerb(wordsOf(name)[0])

/** `orders`, `admin`, `order-list`; but not `close-tickets`. */
const isPlace = (name: string): boolean =>
  endsAsList(name) || (wordsOf(name).length > 0 && wordsOf(name).every((word) => isPlural(word) || PLACE.covers(word)))

/** "Log entries" for `logentry`. */
function isPluralOf(text: string, step: string): boolean {
  const stem = (name: string) =>
    wordsOf(name)
      .join('')
      .replace(/(ie|e|y)?s?$/, '')
  return isPlural(wordsOf(text).at(-1)) && stem(text) === stem(step)
}

/**
 * Whether a link is known to lead to a list, a search or a section of the site. A link can act and show no sign of it,
 * and merely opening a record may mark it as read or lock it, so a crawl that is signed in opens no other.
 */
export function leadsToPlace(url: URL, anchors: Pick<Anchor, 'text'>[], starts?: string[]): boolean {
  const { steps, parameters } = partsOf(url, starts)
  const step = steps.at(-1) ?? 'index'
  if (RECORD_ID.test(step) || !onlyReads(url, starts)) return false
  if (anchors.some(({ text }) => SEARCH.isIn(text) && READING.covers(text))) return true
  if (!parameters.every(([, value]) => isPlace(value.split('/').at(-1) ?? ''))) return false
  const isNamedBy = ({ text }: Pick<Anchor, 'text'>) => isPluralOf(text, step) || (endsAsList(text) && !/\d/.test(step))
  return isPlace(step) || anchors.some(isNamedBy)
}
