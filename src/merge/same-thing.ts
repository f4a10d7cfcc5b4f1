import { valueKey } from '../domains/value-meaning.ts'
import { withoutAsides } from '../language/asides.ts'
import { termKey } from '../language/term-key.ts'
import { fold, hasHan, words } from '../language/words.ts'
import type { Offer, Traits } from './offer.ts'
import { daysOfText } from './satisfies.ts'
import { NAME_FILLERS } from './traits.ts'

export type Described = Offer & Traits

/** Kinds whose values one site gives more fully than another: "J. Austen", "Penguin Classics", "Paris, France". */
const NAMED_KINDS = ['creator', 'performer', 'organisation', 'area', 'address', 'terminus']

const nameWords = (name: string): string[] => words(fold(withoutAsides(name)).replace(NAME_FILLERS, '')).map(termKey)

const isInitial = (letter: string, word: string): boolean =>
  letter.length === 1 && !hasHan(letter) && word.startsWith(letter)

const isWithin = (part: string[], whole: string[]): boolean =>
  part.every((word) => whole.some((other) => word === other || isInitial(word, other) || isInitial(other, word))) &&
  part.some((word) => word.length > 1 && whole.includes(word))

function agree(concept: string, kind = '', first: string, second: string): boolean {
  if (first === second || valueKey(first, concept) === valueKey(second, concept)) return true
  if (NAMED_KINDS.includes(kind)) {
    const [a, b] = [nameWords(first), nameWords(second)]
    return isWithin(a, b) || isWithin(b, a)
  }
  const [a, b] = kind === 'day' || kind === 'period' ? [daysOfText(first), daysOfText(second)] : []
  return Boolean(a && b && a.low <= b.high && b.low <= a.high)
}

function mentions({ row }: Offer, { names }: Traits): boolean {
  const text = termKey(row.text.replace(row.title ?? '', ''))
  return names.some((name) => nameWords(name).every((word) => text.includes(word)))
}

const differ = (first?: string, second?: string): boolean => Boolean(first && second && first !== second)

const areOtherVariants = (first: string[], second: string[] = []): boolean =>
  first.some((it) => !second.includes(it)) && second.some((it) => !first.includes(it))

/** Whether two offers of one title are of one thing. A wrong yes hides an offer, so doubt gives no. */
export function compare(a: Described, b: Described): 'same' | 'unsure' | 'other' {
  if (differ(a.isbn, b.isbn) || differ(a.doi, b.doi)) return 'other'
  if (a.variants.some((values, at) => areOtherVariants(values, b.variants[at]))) return 'other'
  const shared = [...a.facts].flatMap(([concept, { value, kind }]) => {
    const other = b.facts.get(concept)
    // Identifiers have been compared in their own way.
    return other && concept !== 'isbn' && concept !== 'doi'
      ? { kind, agrees: agree(concept, kind, value, other.value) }
      : []
  })
  if (shared.some(({ agrees }) => !agrees)) return 'other'
  const sharesCreator = shared.some(({ kind }) => kind === 'creator')
  const sharesName = sharesCreator || mentions(a, b) || mentions(b, a)
  if (!sharesName && a.names.length > 0 && b.names.length > 0) return 'other'

  const areForSale = a.row.price !== null && b.row.price !== null
  // What one site lists twice is two things, unless it is two copies of a work.
  if (a.row.site === b.row.site) return areForSale && sharesCreator ? 'same' : 'other'
  return areForSale || sharesName || shared.some(({ kind = '' }) => NAMED_KINDS.includes(kind)) ? 'same' : 'unsure'
}
