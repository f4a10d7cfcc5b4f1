import { withoutAsides } from '../language/asides.ts'
import { termKey } from '../language/term-key.ts'
import { withoutResultCount } from '../language/values/result-count.ts'
import { fold, hasHan } from '../language/words.ts'
import type { ConceptLabels } from '../schema/ontology.ts'
import { shipped } from './shipped.ts'

/** A value that the ontologies know, by all its spellings. */
interface Meaning {
  concept: string
  key: string
  labels: ConceptLabels
}

const LONGEST_KNOWN = 60
// What tells C from C++, 5 from 5+, 1.5 from 15, <5 from >5 and $5 from £5, and is lost with the other punctuation.
const SIGNIFICANT = /[+#<>≤≥=%$£€¥]|(?<=\d)[.:/~–-](?=\d)|(?<=\d),(?!\d{3})(?=\d)|^-(?=\d)/g

/** One key for the spellings of a text that differ only in case, spacing, script or plural. */
export function spellingKey(text: string): string {
  const folded = fold(text).trim()
  const marked = folded.replace(SIGNIFICANT, (sign) => `x${sign.charCodeAt(0)}x`)
  return termKey(marked) || folded
}

let meanings: Map<string, Meaning[]> | undefined

function indexMeanings(): Map<string, Meaning[]> {
  const index = new Map<string, Meaning[]>()
  for (const { id, values } of shipped().ontologies.flatMap((ontology) => ontology.concepts)) {
    for (const value of values) {
      const spellings = value.map((spelling) => spelling.replace('~', ''))
      const [first = ''] = spellings
      const labels = { en: hasHan(first) ? undefined : first, zh: spellings.find(hasHan) }
      const meaning = { concept: id, key: spellingKey(first), labels }
      for (const key of spellings.map(spellingKey)) index.set(key, [...(index.get(key) ?? []), meaning])
    }
  }
  return index
}

function meaningOf(text: string, concept?: string | null): Meaning | undefined {
  if (text.length > LONGEST_KNOWN) return undefined
  meanings ??= indexMeanings()
  const all = meanings.get(spellingKey(text)) ?? []
  const own = all.find((meaning) => meaning.concept === concept)
  // Without its concept, only a spelling with one meaning is trusted, and no abbreviation: IN, OR, CA.
  const clear = all.every(({ key }) => key === all[0]?.key) && (hasHan(text) || text.length > 3)
  return own ?? (clear ? all[0] : undefined)
}

/** Equal for option texts that mean the same: Economy, Coach, 经济舱. A count of results, as in "Jazz (12)", is ignored. */
export function valueKey(text: string, concept?: string | null): string {
  const bare = withoutResultCount(text)
  return meaningOf(bare, concept)?.key ?? spellingKey(bare)
}

export const valueLabels = (text: string, concept?: string | null): ConceptLabels | undefined =>
  meaningOf(withoutResultCount(text), concept)?.labels

/** The position of the text that is, or else means, the wanted one; -1 if there is none. */
export function findValue(wanted: string, texts: readonly string[], concept?: string | null): number {
  const exact = texts.indexOf(wanted)
  if (exact >= 0) return exact
  for (const keyOf of [spellingKey, (text: string) => valueKey(text, concept)]) {
    const key = keyOf(wanted)
    const position = texts.findIndex((text) => keyOf(text) === key)
    if (position >= 0) return position
  }
  // "Coach (lowest fare)" will do for Economy, unless there is a "Coach (flexible)" too.
  const key = valueKey(wanted, concept)
  const loose = texts.flatMap((text, position) => (valueKey(withoutAsides(text), concept) === key ? position : []))
  return loose.length === 1 ? (loose[0] ?? -1) : -1
}
