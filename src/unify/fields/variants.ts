import { handlesOf } from '../../domains/semantic/phrase.ts'
import { Shortlist } from '../../domains/semantic/shortlist.ts'
import type { Matcher } from '../matcher.ts'
import type { SiteAttribute } from '../site-attribute.ts'
import { type Profile, profileOf } from './profile.ts'
import { roughLikeness } from './signals.ts'

/** Attributes of different forms that read the same, and so are compared only once. */
export interface Variant {
  /** The concept that decides its field, if one does. */
  concept: string | null
  items: [SiteAttribute, ...SiteAttribute[]]
}

// These bounds keep the work for one variant the same, however many sites there are.
const MOST_COMMON = 48
const MOST_PAIRS = 8
const MOST_OF_CONCEPT = 6
const VALUE_HANDLES = 8

/** The pieces of one value have no other way to stay together than by their concept. */
export const decidingConcept = ({ concept, piece }: SiteAttribute, { isShipped }: Matcher): string | null =>
  isShipped || piece ? concept : null

/** The commonest first. */
export function variantsOf(forms: readonly SiteAttribute[][], matcher: Matcher): Variant[] {
  const variants = new Map<string | SiteAttribute, Variant>()
  for (const item of forms.flat()) {
    const { label, type, values } = item.attribute
    const concept = decidingConcept(item, matcher)
    const reading = [concept, label, type, values?.[0]].join('\n')
    const isRepeat = variants.get(reading)?.items.at(-1)?.site === item.site
    const key = (label || values) && !isRepeat ? reading : item
    if (!variants.get(key)?.items.push(item)) variants.set(key, { concept, items: [item] })
  }
  return [...variants.values()].sort((a, b) => b.items.length - a.items.length)
}

const handlesOfProfile = ({ phrase, numbers, name, values }: Profile): string[] => [
  `label ${phrase.whole.key} ${numbers}`,
  ...handlesOf(phrase),
  ...name.words.map(({ root }) => `name ${root}`),
  ...[...values].slice(0, VALUE_HANDLES).map((value) => `value ${value}`),
]

/** Pairs each open variant with the few most like it, among the common ones and those that share a word or an option. */
export function likelyPairs(variants: readonly Variant[], matcher: Matcher): [Variant, Variant][] {
  const open = variants.filter(({ concept }) => !concept)
  if (!open.length) return []
  const counts = new Map<string, number>()
  const decided = variants.filter(
    ({ concept }) =>
      concept && (counts.set(concept, (counts.get(concept) ?? 0) + 1).get(concept) ?? 0) <= MOST_OF_CONCEPT,
  )
  const profile = ({ items }: Variant) => profileOf(items[0], matcher)
  const shortlist = new Shortlist<Variant>()
  for (const variant of decided) shortlist.add(variant, handlesOfProfile(profile(variant)))

  return open.flatMap((variant, at) => {
    const own = profile(variant)
    const handles = handlesOfProfile(own)
    const common = [...decided.slice(0, MOST_COMMON), ...open.slice(0, Math.min(at, MOST_COMMON))]
    const others = new Set([...shortlist.find(handles), ...common])
    shortlist.add(variant, handles)
    return [...others]
      .filter(({ items }) => items[0].site !== variant.items[0].site)
      .map((other) => ({ other, likeness: roughLikeness(own, profile(other)) }))
      .sort((a, b) => b.likeness - a.likeness)
      .slice(0, MOST_PAIRS)
      .map(({ other }): [Variant, Variant] => [variant, other])
  })
}
