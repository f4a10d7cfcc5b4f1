import { groupBy } from '../domains/group-by.ts'
import { valueLabels } from '../domains/value-meaning.ts'
import { glossesOf, rootOf } from '../language/meaning/meaning.ts'
import { fullStemsOf, termKey } from '../language/term-key.ts'
import { readInterval } from '../language/values/read-interval.ts'
import { hasHan } from '../language/words.ts'
import type { ConceptLabels } from '../schema/ontology.ts'
import type { UnifiedValue } from '../schema/unified-interface.ts'
import type { Matcher } from './matcher.ts'
import { type AttributeCluster, commonest, withoutRepeats } from './site-attribute.ts'

interface Option {
  text: string
  site: number
}

/** 已关闭 is closed, and 开启中 is open. */
const ASPECT = /^已(?=..)|(?<=..)[中的]$/g
const MOST_MEANINGS = 500

const rootsOf = (text: string) => fullStemsOf(text).map(rootOf).join(' ')

/** What an option says in English words, or as an amount with its unit: "4+ stars" says what "4 stars & up" does. */
function readingsOf(text: string, { lexicon }: Matcher): string[] {
  const amount = readInterval(text)
  const wording = amount ? amount.unread.join(' ') : text
  const glosses = hasHan(wording) ? glossesOf(termKey(wording).replace(ASPECT, ''), lexicon?.words) : []
  const readings = (glosses.length ? glosses : [wording]).map(rootsOf)
  if (amount) return readings.map((words) => [amount.low, amount.high, amount.unit, words].join())
  // The signs of C++ and C# are no part of their words.
  return /^[\p{L} -]+$/u.test(text) ? withoutRepeats(readings) : []
}

/** Joins two sets of options that read alike, if no site has both and neither reads like a third. */
function joinReadings(meanings: Option[][], matcher: Matcher): Option[][] {
  const readings = meanings.flatMap((options) =>
    readingsOf(options[0]?.text ?? '', matcher).map((reading) => ({ reading, options })),
  )
  const alike = new Map(meanings.map((options) => [options, new Set<Option[]>()]))
  for (const all of groupBy(readings, ({ reading }) => reading).values())
    for (const { options } of all)
      for (const other of all) if (other.options !== options) alike.get(options)?.add(other.options)
  const partnerOf = (options: Option[]) =>
    alike.get(options)?.size === 1 ? [...(alike.get(options) ?? [])][0] : undefined

  const absorbed = new Set<Option[]>()
  return meanings.flatMap((options) => {
    if (absorbed.has(options)) return []
    const [partner, sites] = [partnerOf(options), new Set(options.map(({ site }) => site))]
    if (!partner || !partnerOf(partner) || partner.some(({ site }) => sites.has(site))) return [options]
    absorbed.add(partner)
    return [[...options, ...partner]]
  })
}

/** Every site's options, one for each meaning, in the order that they first come in. */
export function mergeValues(
  { items, concept }: AttributeCluster,
  language: keyof ConceptLabels,
  matcher: Matcher,
): UnifiedValue[] {
  const options = items.flatMap(({ attribute: { values = [] }, piece, reference: { site } }) =>
    piece ? [] : values.map((text) => ({ text, site })),
  )
  const keyOf = matcher.valueKeys(concept?.id ?? '')
  const known = [...groupBy(options, ({ text }) => keyOf(text)).values()]
  const meanings = items.length > 1 && known.length <= MOST_MEANINGS ? joinReadings(known, matcher) : known
  return meanings.map((same) => {
    const all = same.map(({ text }) => text)
    const spellings = withoutRepeats(all)
    const [en, zh] = [commonest(all.filter((text) => !hasHan(text))), commonest(all.filter(hasHan))]
    const text = { en, zh }[language] ?? spellings[0] ?? ''
    const labels = [valueLabels(text, concept?.id), { en, zh }].find((both) => both?.en && both.zh)
    return { text, ...(labels && { labels }), spellings }
  })
}
